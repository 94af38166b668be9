import { mdiAlertCircleOutline, mdiClose } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import type { State } from "../../core/state";
import type { Code } from "../../engine/code";
import { LANGS, type Lang } from "../../i18n/table";
import { button, icon } from "../../ui/controls";
import { nameIn, Records, type Trouble } from "../storage/records";
import type { StoredBoard, StoredWork } from "../storage/work";
import { writeWork } from "../storage/work";
import { Desk } from "../teach/assignments/doing/desk";
import { SavedAssignments } from "../teach/assignments/setting/saved";
import { Collection } from "./collection";
import { KeptProgress } from "./kept-progress";
import { Recent } from "./recent";
import { libraryWords } from "./words";

const THEMES = ["auto", "light", "dark"] as const;

export interface Preferences {
  readonly lang?: Lang;
  readonly theme?: (typeof THEMES)[number];
  /** Where the teacher has put the app for others to reach, as typed. */
  readonly published?: string;
}

/** Each tab has work of its own, which changes several times a second and is nothing to the others. */
function isFollowed(key: string): boolean {
  const name = nameIn(key);
  return name !== undefined && name !== "work" && name !== "board";
}

/** All that the app keeps between visits. */
export class Library {
  readonly #shared = new Records(() => localStorage);
  readonly #tab = new Records(() => sessionStorage);
  readonly #dismissed = new Set<Trouble>();
  readonly #changed: () => void;
  /** The text of the work that this tab stored last. */
  #kept: string | undefined;
  readonly collection = new Collection(this.#shared);
  readonly recent = new Recent(this.#shared);
  readonly progress = new KeptProgress(this.#shared);
  readonly assignments = new SavedAssignments(this.#shared);

  /** Stored puzzles are checked at once, so the engine must be ready. */
  constructor(changed: () => void) {
    this.#changed = changed;
    const refresh = (key: string | null): void => {
      this.#shared.refresh(key);
      this.progress.refresh();
      changed();
    };
    addEventListener("storage", ({ key }) => (key === null || isFollowed(key)) && refresh(key));
    // A page that the browser has kept frozen, for Back, has heard nothing from the other tabs.
    addEventListener("pageshow", ({ persisted }) => persisted && refresh(null));
  }

  /** Whether this tab has stored any work of its own. */
  get hasOwnWork(): boolean {
    return this.#tab.get("work") !== undefined;
  }

  /** This tab's work after a reload and, in a new tab, the last work of any tab. */
  lastWork(): StoredWork | StoredBoard | undefined {
    const [own, anyones] = [this.#tab, this.#shared].map(
      (records) => records.get("work") ?? records.get("board"),
    );
    const entry = own ?? anyones;
    if (entry?.kind !== "work" && entry?.kind !== "board") return undefined;
    // From now on the work is this tab's own, whatever the others go on to show.
    if (!own) this.#tab.put(entry);
    return entry;
  }

  /** Stores whatever has changed in a state. The reader's own making comes first, in case the storage is filling up. */
  keep(state: State): void {
    const before = this.#troubles().join();
    const work = writeWork(state);
    const hasNews = this.recent.keep(state);
    this.progress.keep(state.progress);
    if (work.text !== this.#kept) for (const records of [this.#tab, this.#shared]) records.put(work);
    this.#kept = work.text;
    if (this.#troubles().join() !== before || hasNews) this.#changed();
  }

  /** The reader's own heuristic, as it was last edited in any tab. */
  get code(): Code | undefined {
    const entry = this.#shared.get("function");
    return entry?.kind === "function" ? { language: entry.language, source: entry.value } : undefined;
  }

  keepCode({ language, source }: Code): void {
    this.#shared.put({ kind: "function", value: source, language });
  }

  /** Keeps the lowest score of a puzzle, whatever its title. */
  record(text: string, moves: number): void {
    this.collection.record(text, moves);
    this.#changed();
  }

  best(text: string): number | undefined {
    return this.collection.best(text);
  }

  /** A student's name and answers for the assignment with this id. */
  deskFor(assignment: string): Desk {
    return new Desk(this.#shared, assignment);
  }

  get preferences(): Preferences {
    return {
      lang: LANGS.find((lang) => lang === this.#preference("lang")),
      theme: THEMES.find((theme) => theme === this.#preference("theme")),
      published: this.#preference("published"),
    };
  }

  prefer(preferences: Preferences): void {
    for (const kind of ["lang", "theme", "published"] as const) {
      const value = preferences[kind];
      if (value !== undefined) this.#shared.put({ kind, value });
    }
    this.#changed();
  }

  notice(lang: Lang): TemplateResult | typeof nothing {
    const troubles = this.#troubles();
    if (troubles.length === 0) return nothing;
    const words = libraryWords[lang];
    const dismiss = (): void => {
      for (const trouble of troubles) this.#dismissed.add(trouble);
      this.#changed();
    };
    return html`<div class="notice storage-notice" role="alert">
      ${icon(mdiAlertCircleOutline)}<span>${troubles.map((trouble) => words.troubles[trouble]).join("\n")}</span>
      ${button({ kind: "bare", icon: mdiClose, label: words.dismiss, action: dismiss })}
    </div>`;
  }

  #troubles(): Trouble[] {
    const all = new Set([...this.#shared.troubles, ...this.#tab.troubles]);
    return [...all].filter((trouble) => !this.#dismissed.has(trouble));
  }

  #preference(name: keyof Preferences): string | undefined {
    const entry = this.#shared.get(name);
    return entry && "value" in entry ? entry.value : undefined;
  }
}
