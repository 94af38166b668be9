import { mdiGestureTap } from "@mdi/js";
import type { CreateView, Tab } from "../../core/view";
import { OneBoard } from "./one-board";
import styles from "./play.css";
import { gameStep } from "./state";
import { PlayView } from "./view";

/** Makes the view of both `watch` and `play`, where they share a board. */
export const createOneBoard: CreateView = (context, scope) => new OneBoard(context, scope);

export const playTab: Tab = {
  icon: mdiGestureTap,
  styles: [styles],
  step: gameStep,
  givesAnswerAway: false,
  create: (context, scope) => new PlayView(context, scope),
};
