import { Fault } from "../engine/fault";
import type { Scope } from "../engine/scope";
import { problem } from "../ui/status";
import type { Track } from "./playhead/track";
import type { FigureKind } from "./state";
import type { Context, FigureParts, Layout, View } from "./view";
import { EMPTY_LAYOUT } from "./view";

/** A view that shows one other view at a time, and passes everything on to it. */
export class Slot implements View {
  inner: View | undefined;
  #inputs: readonly unknown[] = [];
  #innerScope: Scope | undefined;

  constructor(
    protected readonly context: Context,
    protected readonly scope: Scope,
  ) {}

  get track(): Track | undefined {
    return this.inner?.track;
  }

  /** Replaces the view, unless it was made from these same inputs. Returns whether it did. */
  show(inputs: readonly unknown[], create: (scope: Scope) => View): boolean {
    const kept = this.#inputs;
    const same = inputs.length === kept.length && inputs.every((input, at) => Object.is(input, kept[at]));
    if (this.inner && same) return false;
    this.clear();
    this.#inputs = inputs;
    this.#innerScope = this.scope.child();
    this.inner = create(this.#innerScope);
    return true;
  }

  /** Drops the view, and stops its work and its playback. */
  clear(): void {
    this.context.playhead.stop();
    this.#innerScope?.close();
    this.inner = undefined;
  }

  sync(): void {
    this.inner?.sync?.();
  }

  render(): Layout {
    return this.inner?.render() ?? EMPTY_LAYOUT;
  }

  figure(kind: FigureKind): FigureParts | undefined {
    return this.inner?.figure?.(kind);
  }

  key(key: string): boolean | undefined {
    return this.inner?.key?.(key);
  }

  play(): void {
    if (this.inner?.play) this.inner.play();
    else this.context.playhead.play();
  }

  pause(): void {
    this.inner?.pause?.();
  }
}

/** The view that is on the screen, inside however many slots. */
export function innermost(view: View): View {
  return view.inner ? innermost(view.inner) : view;
}

/** The view that `create` makes or, if that throws a `Fault`, a view that shows the fault's message. */
export function viewOrProblem(context: Context, create: () => View): View {
  try {
    return create();
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    return { render: () => ({ ...EMPTY_LAYOUT, lead: problem(error.detail, context.language) }) };
  }
}
