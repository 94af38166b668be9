import { unsafeCSS } from "lit";
import bits from "./bits.css";
import blocks from "./blocks.css";
import board from "./board.css";
import controls from "./controls.css";
import edit from "./edit.css";
import figure from "./figure.css";
import layout from "./layout.css";
import map from "./map.css";
import mapTools from "./map-tools.css";
import maze from "./maze.css";
import moveList from "./move-list.css";
import piece from "./piece.css";
import play from "./play.css";
import quiz from "./quiz.css";
import readings from "./readings.css";
import searchBars from "./search/bars.css";
import searchBoards from "./search/boards.css";
import search from "./search/layout.css";
import searchMaze from "./search/maze.css";
import theme from "./theme.css";
import transport from "./transport.css";
import watch from "./watch.css";

/** Colours, controls and boards: what the element and the app round it both need. */
export const baseStyles = [theme, controls, board, piece, blocks, maze].map(unsafeCSS);

export const styles = [
  ...baseStyles,
  ...[
    layout,
    watch,
    moveList,
    transport,
    edit,
    play,
    searchBars,
    searchBoards,
    search,
    searchMaze,
    map,
    bits,
    quiz,
    readings,
    figure,
    mapTools,
  ].map(unsafeCSS),
];
