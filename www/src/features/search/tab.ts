import { mdiFamilyTree } from "@mdi/js";
import type { Tab } from "../../core/view";
import mapStyles from "../map/map.css";
import mapTools from "../map/tools.css";
import { searchStep } from "../strategy/search-step";
import bits from "./bits/bits.css";
import graph from "./graph/search.css";
import bars from "./picture/bars.css";
import boards from "./picture/boards.css";
import frontier from "./picture/frontier.css";
import maze from "./picture/maze.css";
import styles from "./search.css";
import type { LabFigures } from "./view";
import { SearchView } from "./view";

export function searchTab(figures: LabFigures): Tab {
  const labStyles = Object.values(figures).flatMap((figure) => figure.styles);
  return {
    icon: mdiFamilyTree,
    styles: [bars, boards, frontier, styles, maze, graph, mapStyles, mapTools, bits, ...labStyles],
    step: searchStep,
    givesAnswerAway: true,
    create: (context, scope) => new SearchView(context, scope, figures),
  };
}
