import { html, nothing } from "lit";
import type { Frame } from "../../engine/types";
import { floodWords } from "../../i18n/flood";
import { LOOK_AHEAD } from "../../model/tracing";
import type { BoardInput } from "../../render/board";
import { namedMethod } from "../../state/methods";
import { pick } from "../../state/picking";
import { goTo, stepOf } from "../../state/progress";
import { termsOf } from "../../state/shown";
import type { Action } from "../../state/state";
import type { Content, Context } from "../mode";
import { Canvas } from "../modes/canvas";
import { Painter } from "../modes/painter";
import { mazePalette } from "../modes/palette";
import { MazeTools } from "../modes/tools";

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
    return termsOf(this.context.state).controls === "none" ? undefined : this.#painter;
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
