import { mdiAlertCircleOutline, mdiClose } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { libraryWords } from "../../i18n/library";
import { LANGS, type Lang } from "../../i18n/table";
import { button, icon } from "../../render/controls";
import { Collection } from "./collection";
import { MyPuzzles } from "./my-puzzles";
import { Store, type Trouble } from "./store";

const THEMES = ["auto", "light", "dark"] as const;

export interface Preferences {
  readonly lang?: Lang;
  readonly theme?: (typeof THEMES)[number];
}

/** All that the app keeps between visits. */
export class Library {
  readonly #shared = new Store(() => localStorage);
  readonly #tab = new Store(() => sessionStorage);
  readonly #dismissed = new Set<Trouble>();
  readonly #changed: () => void;
  #remembered: string | undefined;
  readonly collection = new Collection(this.#shared);
  readonly myPuzzles: MyPuzzles;

  constructor(changed: () => void) {
    this.#changed = changed;
    this.myPuzzles = new MyPuzzles(this.collection, changed);
    addEventListener("storage", ({ key }) => {
      this.#shared.refresh(key);
      changed();
    });
  }

  /** This tab's board after a reload; in a new tab, the last board of any. */
  restored(): string | undefined {
    const entry = this.#tab.get("board") ?? this.#shared.get("board");
    if (entry?.kind !== "board") return undefined;
    // From now on it is this tab's own, whatever the others go on to show.
    this.#tab.put(entry);
    return entry.text;
  }

  remember(text: string): void {
    if (text === this.#remembered) return;
    this.#remembered = text;
    const before = this.#troubles().join();
    for (const store of [this.#tab, this.#shared]) store.put({ kind: "board", text });
    if (this.#troubles().join() !== before) this.#changed();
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
    return { lang: this.#choice("lang", LANGS), theme: this.#choice("theme", THEMES) };
  }

  prefer(preferences: Preferences): void {
    for (const kind of ["lang", "theme"] as const) {
      const value = preferences[kind];
      if (value) this.#shared.put({ kind, value });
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

  #choice<T extends string>(name: string, known: readonly T[]): T | undefined {
    const entry = this.#shared.get(name);
    return known.find((value) => entry && "value" in entry && entry.value === value);
  }
}
