import type { TemplateResult } from "lit";
import { movesThrough, nodeOf } from "../../kinds/graph/graph";
import { graphPicture } from "../../kinds/graph/picture/stops";
import { graphWords } from "../../kinds/graph/words";
import { board } from "../../kinds/grid/picture/board";
import { still } from "../../kinds/grid/picture/scene";
import { graphSearchScene } from "../search/graph/scene";
import { currentScene } from "../search/picture/panel";
import type { AnyStep, GraphStep, SearchStep } from "../search/picture/step";
import { byPicture, squaresOf } from "../search/picture/step";
import { searchWords } from "../strategy/words";
import type { Question } from "./question";

/** The position that a question of h, or of a cut, is about. Until the answer `isMarked`, it gives nothing away. */
export function askedPicture({ node }: Question, view: AnyStep, isMarked: boolean): TemplateResult {
  const { lang } = view;
  const name = searchWords[lang].current;
  const onGrid = (step: SearchStep): TemplateResult => {
    // The letters of pattern groups give nothing away, and the question needs them.
    const isWhole = isMarked || step.frame.groups.length > 0;
    const bare = { ...still(step.board, squaresOf(step.board, node)), coordinates: true };
    return board(isWhole ? currentScene(step) : bare, name, lang);
  };
  const onGraph = (step: GraphStep): TemplateResult => {
    const scene = graphSearchScene(step);
    const marks = new Map([[nodeOf(node.cell ?? [0, 0]), { kind: "current", remark: name }]]);
    const ways = [{ moves: movesThrough(step.frame.graph?.path ?? []), kind: "made" }] as const;
    return graphPicture(isMarked ? scene : { ...scene, marks, ways }, graphWords[lang].graph, lang);
  };
  return byPicture(view, onGrid, onGraph);
}
