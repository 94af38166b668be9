import type { UncheckedChoice } from "../../engine/catalogue";
import type { Lang } from "../../i18n/table";
import type { Host, Mode } from "../mode";

/** A view of Search mode beside its steps. It is made anew when the puzzle, or a choice that it uses, changes. */
export interface Lab {
  readonly id: string;
  readonly name: Readonly<Record<Lang, string>>;
  /** The pickers that are shown above it. */
  readonly uses: readonly (keyof UncheckedChoice)[];
  /** Throws a `Fault` if a name that it uses is unknown. */
  create(host: Host, choice: UncheckedChoice): Mode;
}

/** The app adds its own. The embedded script has none, which keeps it small. */
export const labs: Lab[] = [];
