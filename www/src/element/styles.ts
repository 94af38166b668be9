import { unsafeCSS } from "lit";
import transport from "../core/playhead/transport.css";
import edit from "../features/draw/draw.css";
import map from "../features/map/map.css";
import mapTools from "../features/map/tools.css";
import play from "../features/play/play.css";
import quiz from "../features/quiz/quiz.css";
import readings from "../features/reading/reading.css";
import bits from "../features/search/bits/bits.css";
import searchBars from "../features/search/picture/bars.css";
import searchBoards from "../features/search/picture/boards.css";
import searchMaze from "../features/search/picture/maze.css";
import search from "../features/search/search.css";
import watch from "../features/solution/solution.css";
import moveList from "../kinds/grid/move-list.css";
import blocks from "../kinds/grid/picture/blocks.css";
import board from "../kinds/grid/picture/board.css";
import maze from "../kinds/grid/picture/maze.css";
import piece from "../kinds/grid/picture/piece.css";
import controls from "../ui/controls.css";
import theme from "../ui/theme.css";
import figure from "./figure/figure.css";
import layout from "./frame.css";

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
