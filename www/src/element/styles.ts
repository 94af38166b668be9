import { unsafeCSS } from "lit";
import verdict from "../core/answer/verdict.css";
import transport from "../core/playhead/transport.css";
import reading from "../features/reading/reading.css";
import { TABS } from "../features/tabs";
import graph from "../kinds/graph/picture/graph.css";
import blocks from "../kinds/grid/picture/blocks.css";
import board from "../kinds/grid/picture/board.css";
import level from "../kinds/grid/picture/level.css";
import materials from "../kinds/grid/picture/materials.css";
import maze from "../kinds/grid/picture/maze.css";
import piece from "../kinds/grid/picture/piece.css";
import moveList from "../kinds/move-list.css";
import controls from "../ui/controls.css";
import theme from "../ui/theme.css";
import figure from "./figure/figure.css";
import frame from "./frame.css";

/** Colours, controls and boards, which the element and the app round it both need. */
export const baseStyles = [theme, controls, verdict, board, piece, blocks, maze, level, materials, graph].map(
  unsafeCSS,
);

const tabStyles = Object.values(TABS).flatMap((tab) => tab.styles);

export const styles = [
  ...baseStyles,
  ...[frame, moveList, transport, ...tabStyles, reading, figure].map(unsafeCSS),
];
