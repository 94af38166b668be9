import { mdiCheck, mdiPencil, mdiUndo } from "@mdi/js";
import { html, nothing } from "lit";
import { chooseByLink } from "../../core/choosing";
import { authorSettings } from "../../core/shown";
import type { Action } from "../../core/state";
import { undo } from "../../core/versions";
import type { Context } from "../../core/view";
import type { AnyBoard, Frame } from "../../engine/types";
import { commonWords } from "../../i18n/common";
import { kindOf } from "../../kinds";
import type { Canvas } from "../../kinds/canvas";
import type { SearchEditor } from "../../kinds/kind";
import { button, type Content } from "../../ui/controls";
import { BoardCanvas } from "../draw/canvas";
import { searchStep } from "../strategy/search-step";
import { namedMethod } from "../strategy/state";
import { floodWords } from "./flood-words";
import { LOOK_AHEAD } from "./tracing";

/** Drawing on the picture of a search, for a kind that allows it. Each edit begins another search, and a stroke outlasts many. */
export class BoardEditor {
  readonly #canvas: Canvas<AnyBoard>;
  #tools: SearchEditor | undefined;
  #edited: Frame | undefined;
  /** The document for which the reader has picked up the tools. Until then, a press only looks. */
  #editing: string | undefined;

  /** `shown` gives the frame on show. */
  constructor(
    private readonly context: Context,
    private readonly shown: () => Frame | undefined,
  ) {
    this.#canvas = new BoardCanvas(context, () => this.#afterEdit());
  }

  get #isEditing(): boolean {
    return this.#editing === this.context.state.history.present.document;
  }

  /** The tools, while the reader has them in hand. */
  get tools(): SearchEditor | undefined {
    return this.#isEditing ? this.#tools : undefined;
  }

  sync(): void {
    const { state, puzzle } = this.context;
    const Tools = kindOf(puzzle.board).searchEditor;
    if (!Tools || authorSettings(state).controls === "none") this.#tools = undefined;
    else if (!(this.#tools instanceof Tools)) this.#tools = new Tools(this.#canvas);
  }

  /** The frame that was just drawn on, which stands in until the new search's arrives. It is given only once. */
  takeEdited(): Frame | undefined {
    const frame = this.#edited;
    this.#edited = undefined;
    return frame;
  }

  render(): Content {
    if (!this.#tools) return nothing;
    const { context } = this;
    const { history } = context.state;
    const words = this.#tools.wordsIn(context.language);
    const isEditing = this.#isEditing;
    const toggle = (): void => {
      this.#editing = isEditing ? undefined : history.present.document;
      context.changed();
    };
    const undoButton = button({
      icon: mdiUndo,
      label: commonWords[context.language].undo,
      disabled: history.past.at(-1)?.document !== history.present.document,
      action: () => context.dispatch(undo),
    });
    return html`<div class="search-tools ${isEditing ? "in-hand" : ""}">
      ${isEditing ? html`<p class="muted">${words.hint}</p>${this.#tools.palette()}` : nothing}
      <div class="row">
        ${button({ icon: isEditing ? mdiCheck : mdiPencil, label: isEditing ? floodWords[context.language].done : words.edit, action: toggle })}
        ${isEditing ? undoButton : nothing}
      </div>
    </div>`;
  }

  /**
   * A search that was left part of the way stays at its step. Any other shows what the edit does to its end.
   * The method may be that of a link to the solution, which would otherwise end with the link's board.
   */
  #afterEdit(): Action {
    const { state } = this.context;
    this.#edited = this.shown();
    const step = searchStep.of(state);
    const keepMethod = chooseByLink("search", namedMethod(state, "search"));
    return (edited) =>
      searchStep.goTo(step === 0 || this.#edited?.answer ? LOOK_AHEAD : step)(keepMethod(edited));
  }
}
