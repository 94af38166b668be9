import { html, nothing } from "lit";
import { chooseByLink } from "../../core/choosing";
import { authorSettings } from "../../core/shown";
import type { Action } from "../../core/state";
import type { Context } from "../../core/view";
import type { Frame } from "../../engine/types";
import { kindOf } from "../../kinds";
import type { Canvas } from "../../kinds/grid/canvas";
import type { BoardInput } from "../../kinds/grid/picture/board";
import type { SearchEditor } from "../../kinds/kind";
import type { Content } from "../../ui/controls";
import { BoardCanvas } from "../draw/canvas";
import { searchStep } from "../strategy/search-step";
import { namedMethod } from "../strategy/state";
import { floodWords } from "./flood-words";
import { LOOK_AHEAD } from "./tracing";

/** Drawing on the picture of a search, for a kind that allows it. Each edit begins another search, and a stroke outlasts many. */
export class BoardEditor {
  readonly #canvas: Canvas;
  #tools: SearchEditor | undefined;
  #edited: Frame | undefined;

  /** `shown` gives the frame on show. */
  constructor(
    private readonly context: Context,
    private readonly shown: () => Frame | undefined,
  ) {
    this.#canvas = new BoardCanvas(context, () => this.#afterEdit());
  }

  get input(): BoardInput | undefined {
    return this.#tools?.input;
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
    return html`<div class="maze-tools">
      <p class="muted">${floodWords[this.context.language].draw}</p>${this.#tools.palette()}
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
