import { html, nothing } from "lit";
import { pick } from "../../core/choosing";
import { goTo, stepOf } from "../../core/progress";
import { authorSettings } from "../../core/shown";
import type { Action } from "../../core/state";
import type { Content, Context } from "../../core/view";
import type { Frame } from "../../engine/types";
import { mazePalette } from "../../kinds/board/palette";
import { Painter } from "../../kinds/grid/painter";
import type { BoardInput } from "../../kinds/grid/picture/board";
import { MazeTools } from "../../kinds/grid/tools";
import { Canvas } from "../draw/canvas";
import { namedMethod } from "../strategy/state";
import { floodWords } from "./flood-words";
import { LOOK_AHEAD } from "./tracing";

/** Drawing on the picture of a maze's search. Each edit begins another search, and a stroke outlasts many. */
export class MazeEditor {
  readonly #canvas: Canvas;
  readonly #painter: Painter;
  #edited: Frame | undefined;

  /** `shown` gives the frame on show. */
  constructor(
    private readonly context: Context,
    private readonly shown: () => Frame | undefined,
  ) {
    this.#canvas = new Canvas(context, () => this.#afterEdit());
    this.#painter = new Painter(this.#canvas, new MazeTools(this.#canvas), false);
  }

  get input(): BoardInput | undefined {
    return authorSettings(this.context.state).controls === "none" ? undefined : this.#painter;
  }

  /** The frame that was just drawn on, to stand in until the new search's arrives. It is given only once. */
  takeEdited(): Frame | undefined {
    const frame = this.#edited;
    this.#edited = undefined;
    return frame;
  }

  render(): Content {
    if (!this.input) return nothing;
    return html`<div class="maze-tools">
      <p class="muted">${floodWords[this.context.language].draw}</p>${mazePalette(this.#canvas)}
    </div>`;
  }

  /**
   * A search that was left part of the way stays at its step. Any other shows what the edit does to its end.
   * The method may be a link's, which would otherwise end with the link's board.
   */
  #afterEdit(): Action {
    const { state } = this.context;
    this.#edited = this.shown();
    const step = stepOf(state);
    const keepMethod = pick("search", namedMethod(state, "search"));
    return (edited) => goTo(step === 0 || this.#edited?.answer ? LOOK_AHEAD : step)(keepMethod(edited));
  }
}
