import { mdiGestureTap } from "@mdi/js";
import type { Tab } from "../../core/view";
import styles from "./play.css";
import { gameStep } from "./state";
import { PlayView } from "./view";

export const playTab: Tab = {
  icon: mdiGestureTap,
  styles: [styles],
  step: gameStep,
  givesAnswerAway: false,
  create: (context, scope) => new PlayView(context, scope),
};
