import type { Delta } from "../../core/playhead/group";
import { authorSettings } from "../../core/shown";
import type { State } from "../../core/state";

const CLICKS: Readonly<Record<string, Delta>> = { PageDown: 1, ArrowRight: 1, PageUp: -1, ArrowLeft: -1 };

/** Which way a key takes a presented quiz. A student's quiz has no key that gives the answer away. */
export function clickOf(key: string, state: State): Delta | undefined {
  return authorSettings(state).presenting ? CLICKS[key] : undefined;
}
