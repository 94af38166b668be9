import type { Session } from "../../element/session";
import type { Lang } from "../../i18n/table";
import type { Extent } from "../address/writing";
import type { Stepped } from "../share/stops";
import type { Parts } from "./parts";
import type { Work } from "./work";

/** What is asked of an export, and what comes back. */

export interface Order extends Work {
  readonly session: Session;
  readonly lang: Lang;
  readonly parts: Parts;
  /** For the offline page. The other files are of the board on show. */
  readonly extent: Extent;
  /** For slides. With no stops, every step is wanted. */
  readonly slides: { readonly of: Stepped; readonly stops: readonly number[] | undefined };
}

export interface Saved {
  readonly name: string;
  readonly blob: Blob;
  /** Says what the file had no room for. */
  readonly remark?: string | undefined;
}

/** A file, or a sentence that says why it cannot be made. */
export type Outcome = Saved | string;
