import { mdiPlayCircleOutline } from "@mdi/js";
import type { Tab } from "../../core/view";
import styles from "./solution.css";
import { solutionStep } from "./state";
import { SolutionView } from "./view";

export const solutionTab: Tab = {
  icon: mdiPlayCircleOutline,
  styles: [styles],
  step: solutionStep,
  givesAnswerAway: false,
  create: (context, scope) => new SolutionView(context, scope),
};
