import { mdiPencilOutline } from "@mdi/js";
import type { Tab } from "../../core/view";
import graphStyles from "../../kinds/graph/draw/draw.css";
import styles from "./draw.css";
import exitStyles from "./exit.css";
import pieceMenuStyles from "./piece-menu.css";
import { DrawView } from "./view";

export const drawTab: Tab = {
  icon: mdiPencilOutline,
  styles: [styles, exitStyles, pieceMenuStyles, graphStyles],
  step: { of: () => 0, goTo: () => (state) => state },
  givesAnswerAway: false,
  create: (context) => new DrawView(context),
};
