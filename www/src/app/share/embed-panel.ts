import { mdiDownload } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { type Link, writeLink } from "../../core/link";
import { writeStops } from "../../core/playhead/stops";
import { puzzleOf } from "../../core/shown";
import type { State } from "../../core/state";
import type { Session } from "../../element/session";
import type { AnyBoard } from "../../engine/types";
import type { Lang } from "../../i18n/table";
import { givenTitle } from "../../kinds/heading";
import type { Content } from "../../ui/controls";
import { button } from "../../ui/controls";
import { download } from "../../ui/download";
import { exportWords } from "../../ui/picture/words";
import { alert } from "../../ui/status";
import { type Extent, linkOf } from "../address/writing";
import { AppPuzzle } from "../app-puzzle";
import { unlessBlocked } from "../export/image";
import { boardPng } from "../export/pictures";
import type { Copier } from "./copier";
import { type Figure, figureLink, figuresOf, suitedFigure } from "./figure-link";
import type { PublishedAddress } from "./published";
import { elementSnippet, fitsElement, frameSnippet, imageSnippet } from "./snippets";
import type { Stepped, StopBook } from "./stops";
import { shareWords } from "./words";

const IMAGE_FILE = "puzzle.png";

type Embedded = Figure | "whole";

interface Setting {
  readonly lang: Lang;
  readonly theme: string | null;
  readonly extent: Extent;
  /** A figure is of one board, and does without this. */
  readonly extentChoice: Content;
}

/** What a figure's stops count. A game has none. */
function steppedIn({ keys: { figure, mode } }: Link): Stepped | undefined {
  if (!figure || mode === "play") return undefined;
  if (figure === "compare") return figure;
  return figure === "board" && mode !== "search" ? "solution" : "search";
}

/** What a screen reader calls a frame or a picture on somebody's page. */
function nameOf(board: AnyBoard, lang: Lang): string {
  return givenTitle(board, lang) || "Fewest";
}

function preview(link: Link, { lang, theme }: Setting): AppPuzzle {
  const element = Object.assign(new AppPuzzle(), { lang, theme });
  element.embed(link);
  return element;
}

/** Share's markup for other pages: a figure, or the element with all its tabs. */
export class EmbedPanel {
  #chosen: Embedded = "board";
  #pictureBlocked = false;
  #preview: AppPuzzle | undefined;

  constructor(
    private readonly published: PublishedAddress,
    private readonly copier: Copier,
    private readonly stops: StopBook,
    private readonly changed: () => void,
  ) {}

  /** Starts from whatever is nearest to the view on show. */
  offerFor(state: State): void {
    this.#choose(suitedFigure(state) ?? "whole");
  }

  #choose(kind: Embedded): void {
    this.#chosen = kind;
    this.changed();
  }

  render(session: Session, setting: Setting): TemplateResult {
    const { state } = session;
    const { lang, extent, extentChoice } = setting;
    const words = shareWords[lang];
    const offered: Embedded[] = [...figuresOf(puzzleOf(state).board), "whole"];
    const kind = offered.includes(this.#chosen) ? this.#chosen : "board";
    const chooser = (one: Embedded): TemplateResult =>
      button({
        kind: "quiet",
        label: words.kinds[one],
        pressed: one === kind,
        action: () => this.#choose(one),
      });
    const plain = kind === "whole" ? linkOf(state, extent) : figureLink(session, kind);
    const subject = steppedIn(plain);
    const stops = subject && this.stops.of(session, subject);
    const link = stops ? { ...plain, keys: { ...plain.keys, stops: writeStops(stops.picked ?? []) } } : plain;
    const shown = html`<div class="stack">
      <div class="preview" role="group" aria-label=${words.preview}>
        ${guard([writeLink(plain), lang], () => (this.#preview = preview(plain, setting)))}
      </div>
      ${stops?.field(lang, words.everyStep, () => this.#preview?.step ?? 0)}
    </div>`;
    return html`<div class="row extent" role="group" aria-label=${words.embedded}>${offered.map(chooser)}</div>
      <div class="share-embeds">
        ${kind === "whole" ? nothing : shown}
        <div class="stack">
          ${kind === "whole" ? extentChoice : nothing}${this.#snippets(link, puzzleOf(state).board, lang)}
          ${this.#picture(linkOf(state, kind === "whole" ? extent : "board"), puzzleOf(state).board, lang)}
        </div>
      </div>
      ${this.published.render(lang, words.sendFile)}`;
  }

  #snippets(link: Link, board: AnyBoard, lang: Lang): TemplateResult {
    const { copier, published } = this;
    const words = shareWords[lang];
    const name = link.keys.figure ? words.figure : words.element;
    const worded = { ...link, keys: { ...link.keys, lang } };
    const frame = frameSnippet(published.base, worded, nameOf(board, lang));
    if (!fitsElement(link)) return copier.box(name, words.framedHint, frame, lang);
    return html`${copier.box(name, words.elementHint, elementSnippet(published.base, worded), lang)}
      ${copier.box(words.frame, words.frameHint, frame, lang)}`;
  }

  #picture(link: Link, board: AnyBoard, lang: Lang): TemplateResult {
    const words = shareWords[lang];
    const { blocked } = exportWords[lang];
    const save = async (): Promise<void> => {
      const file = await unlessBlocked(boardPng(board, lang), blocked);
      this.#pictureBlocked = typeof file === "string";
      if (typeof file !== "string") download(IMAGE_FILE, file);
      this.changed();
    };
    const snippet = imageSnippet(this.published.base, link, nameOf(board, lang), IMAGE_FILE);
    const saving = button({ icon: mdiDownload, label: IMAGE_FILE, action: save });
    return html`${this.copier.box(words.image, words.imageHint, snippet, lang, saving)}
      ${this.#pictureBlocked ? alert(blocked) : nothing}`;
  }
}
