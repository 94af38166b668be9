import { changeSettings, settingsOf } from "../../core/choosing";
import type { Action, State } from "../../core/state";

/** The tools that the reader has in hand. They were picked for one document, and end with it. */
export interface DrawSettings {
  readonly document?: string | undefined;
  readonly brush?: string | undefined;
  /** The cost that the terrain brush lays. */
  readonly cost?: number | undefined;
  /**
   * Whether a small maze or a lot of cars is drawn on one grid, as it is by default. The first edit sets this, so
   * that a board on two grids does not jump to one when an edit leaves it a single piece.
   */
  readonly oneGrid?: boolean | undefined;
}

declare module "../../core/state" {
  interface Settings {
    readonly draw: DrawSettings;
    readonly drawing: { readonly showsText?: boolean | undefined };
  }
}

export function toolsOf(state: State): DrawSettings {
  const tools = settingsOf(state, "draw");
  return tools.document === state.history.present.document ? tools : {};
}

export function pickTools(change: DrawSettings): Action {
  return (state) => {
    const draw = { ...toolsOf(state), ...change, document: state.history.present.document };
    return { ...state, settings: { ...state.settings, draw } };
  };
}

export function showText(showsText: boolean): Action {
  return changeSettings("drawing", { showsText });
}
