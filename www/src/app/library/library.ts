import { mdiAlertCircleOutline, mdiClose } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { LANGS, type Lang } from "../../i18n/table";
import { button, icon } from "../../ui/controls";
import { nameIn, Store, type Trouble } from "../storage/store";
import { Collection } from "./collection";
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
  readonly #shared = new Store(() => localStorage);
  readonly #tab = new Store(() => sessionStorage);
  readonly #dismissed = new Set<Trouble>();
  readonly #changed: () => void;
  #kept: string | undefined;
  readonly collection = new Collection(this.#shared);

  /** Stored puzzles are checked at once, so the engine must be ready. */
  constructor(changed: () => void) {
    this.#changed = changed;
    addEventListener("storage", ({ key }) => {
      if (key !== null && !isFollowed(key)) return;
      this.#shared.refresh(key);
      changed();
    });
  }

  /** Whether this tab has stored any work of its own. */
  get hasOwnWork(): boolean {
    return this.#tab.get("work") !== undefined;
  }

  /** This tab's work after a reload; in a new tab, the last work of any. Release 1 kept only a board. */
  restored(): { work: string } | { board: string } | undefined {
    const [own, anyones] = [this.#tab, this.#shared].map((store) => store.get("work") ?? store.get("board"));
    const entry = own ?? anyones;
    if (entry?.kind !== "work" && entry?.kind !== "board") return undefined;
    // From now on it is this tab's own, whatever the others go on to show.
    if (!own) this.#tab.put(entry);
    return entry.kind === "work" ? { work: entry.text } : { board: entry.text };
  }

  keep(work: string): void {
    if (work === this.#kept) return;
    this.#kept = work;
    const before = this.#troubles().join();
    for (const store of [this.#tab, this.#shared]) store.put({ kind: "work", text: work });
    if (this.#troubles().join() !== before) this.#changed();
  }

  /** The reader's own heuristic, as it was last edited in any tab. */
  get source(): string | undefined {
    const entry = this.#shared.get("function");
    return entry?.kind === "function" ? entry.value : undefined;
  }

  keepSource(value: string): void {
    this.#shared.put({ kind: "function", value });
  }

  /** Keeps the lowest score of a puzzle, whatever its title. */
  record(text: string, moves: number): void {
    this.collection.record(text, moves);
    this.#changed();
  }

  best(text: string): number | undefined {
    return this.collection.best(text);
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
