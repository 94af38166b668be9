import { mdiCheck, mdiClose, mdiCursorMove, mdiPencilOutline } from "@mdi/js";
import { html, type TemplateResult } from "lit";
import { createRef, ref } from "lit/directives/ref.js";
import { repeat } from "lit/directives/repeat.js";
import { commonWords } from "../../i18n/common";
import type { Lang } from "../../i18n/table";
import { button, icon } from "../../ui/controls";
import type { Owner } from "../../ui/dialog";
import { isComposing } from "../../ui/events";
import { ignoreRepeatedClicks } from "../../ui/repeated-clicks";
import { nameOf } from "../storage/entry";
import { type Card, card, deleteButton } from "./card";
import type { Collection } from "./collection";
import type { Item } from "./item";
import type { MyPuzzles, Pending } from "./my-puzzles";
import { editableTitle, shownTitle } from "./titles";
import { libraryWords } from "./words";

/** The controls of a card that can be given the focus. */
const CONTROLS = {
  opener: ".opener",
  field: "input",
  rename: ".rename button",
  move: ".move button",
} as const;

/**
 * The saved items as cards that can be renamed, moved and deleted. An item moves by dragging, by its Move
 * button and then a place, or by the arrow keys on that button. The focus follows whatever was changed.
 */
export class ItemList {
  readonly #list = createRef<HTMLElement>();

  constructor(
    private readonly owner: Owner,
    private readonly collection: Collection,
    private readonly myPuzzles: MyPuzzles,
  ) {}

  /** `cardOf` gives what a card shows and opens. */
  render(items: readonly Item[], lang: Lang, cardOf: (item: Item) => Card): TemplateResult {
    const { pending } = this.myPuzzles;
    const pendingName = pending && nameOf(pending.item);
    const draw = (item: Item, index: number): TemplateResult => {
      const doing = nameOf(item) === pendingName ? pending?.is : undefined;
      if (doing === "renaming") return card({ ...cardOf(item), actions: this.#renameForm(item, lang) });
      return card({
        ...cardOf(item),
        actions: this.#actions(item, index, doing === "moving", lang),
        cover: pending?.is === "moving" && !doing ? this.#place(pending.item, index, lang) : undefined,
        drag: { start: () => this.myPuzzles.begin({ is: "moving", item }), end: () => this.#giveUp() },
      });
    };
    return html`<ul class="cards" ${ref(this.#list)} @keydown=${(event: KeyboardEvent) => this.#escape(event)}>
      ${repeat(items, nameOf, draw)}
    </ul>`;
  }

  undo(): void {
    const item = this.myPuzzles.deleted.at(-1);
    this.myPuzzles.undo();
    // The Undo button keeps the focus for as long as it has more to bring back.
    if (item && item.kind !== "best" && this.myPuzzles.deleted.length === 0)
      void this.#focus(this.collection.indexOf(item), "opener");
  }

  #actions(item: Item, index: number, moving: boolean, lang: Lang): TemplateResult {
    const words = libraryWords[lang];
    const title = shownTitle(item, lang);
    const rename = (): void => this.#begin({ is: "renaming", item });
    const move = (): void => (moving ? this.#giveUp() : this.#begin({ is: "moving", item }));
    return html`<span class="rename">${button({ kind: "bare", icon: mdiPencilOutline, label: words.rename(title), action: rename })}</span>
      <span class="move" @keydown=${(event: KeyboardEvent) => this.#moveByKey(event, item, index)}>
        ${button({ kind: "bare", icon: mdiCursorMove, label: words.move(title), hint: words.moveHint, pressed: moving, action: move })}</span>
      ${deleteButton(words.delete(title), () => this.#delete(item, index))}`;
  }

  #renameForm(item: Item, lang: Lang): TemplateResult {
    const words = libraryWords[lang];
    const before = editableTitle(item, lang);
    const submit = (event: SubmitEvent): void => {
      event.preventDefault();
      ignoreRepeatedClicks();
      const title = `${new FormData(event.target as HTMLFormElement).get("title")}`;
      // A preset's title is shown translated, and would be fixed in one language if it were written back.
      if (title === before) this.#giveUp();
      else this.#rename(item, title);
    };
    return html`<form class="row" @submit=${submit}>
      <input type="text" name="title" autocomplete="off" aria-label=${words.newTitle} placeholder=${words.newTitle} value=${before} />
      <button class="button bare" title=${words.keepTitle} aria-label=${words.keepTitle}>${icon(mdiCheck)}</button>
      ${button({ kind: "bare", icon: mdiClose, label: commonWords[lang].cancel, action: () => this.#giveUp() })}
    </form>`;
  }

  /** Covers another card while `item` is looking for a place. */
  #place(item: Item, index: number, lang: Lang): TemplateResult {
    const words = libraryWords[lang];
    const put = (event: Event): void => {
      event.preventDefault();
      ignoreRepeatedClicks();
      this.#move(item, index);
    };
    return html`<button type="button" class="place" @click=${put} @drop=${put}
      @dragover=${(event: Event) => event.preventDefault()}><span>${words.moveTo(index + 1)}</span></button>`;
  }

  #begin(pending: Pending): void {
    ignoreRepeatedClicks();
    this.myPuzzles.begin(pending);
    void this.#focus(this.collection.indexOf(pending.item), pending.is === "renaming" ? "field" : "move");
  }

  #giveUp(): void {
    const { pending } = this.myPuzzles;
    if (!pending) return;
    ignoreRepeatedClicks();
    this.myPuzzles.begin(undefined);
    void this.#focus(this.collection.indexOf(pending.item), pending.is === "renaming" ? "rename" : "move");
  }

  /** Escape gives up the change at hand, and only then closes the dialog. */
  #escape(event: KeyboardEvent): void {
    if (event.key !== "Escape" || isComposing(event) || !this.myPuzzles.pending) return;
    event.preventDefault();
    this.#giveUp();
  }

  #rename(item: Item, title: string): void {
    const renamed = this.myPuzzles.rename(item, title);
    void this.#focus(this.collection.indexOf(renamed ?? item), renamed ? "rename" : "field");
  }

  #moveByKey(event: KeyboardEvent, item: Item, index: number): void {
    const places: Record<string, number> = {
      ArrowLeft: index - 1,
      ArrowUp: index - 1,
      ArrowRight: index + 1,
      ArrowDown: index + 1,
      Home: 0,
      End: Number.POSITIVE_INFINITY,
    };
    const to = places[event.key];
    if (to === undefined || event.altKey) return;
    event.preventDefault();
    this.#move(item, to);
  }

  #move(item: Item, to: number): void {
    this.myPuzzles.move(item, to);
    void this.#focus(this.collection.indexOf(item), "move");
  }

  #delete(item: Item, index: number): void {
    ignoreRepeatedClicks();
    this.myPuzzles.delete(item);
    void this.#focus(Math.min(index, this.collection.items.length - 1), "opener");
  }

  /** With no such card, as when the only one has been deleted, the focus goes to Undo. */
  async #focus(index: number, control: keyof typeof CONTROLS): Promise<void> {
    await this.owner.updateComplete;
    const list = this.#list.value;
    const target =
      list?.children[index]?.querySelector<HTMLElement>(CONTROLS[control]) ??
      list?.parentElement?.querySelector<HTMLElement>(".report button");
    target?.focus();
    if (target instanceof HTMLInputElement) target.select();
  }
}
