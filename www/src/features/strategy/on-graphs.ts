import type { AnyBoard } from "../../engine/types";
import type { Lang } from "../../i18n/table";
import { hasGrid } from "../../kinds";
import type { Costed } from "../../kinds/grid/costs";

type WordsOn<Words> = (board: Costed, lang: Lang) => Words;

/** A topic whose sentences about moves give way, on a graph, to others about paths and edges. */
export function onGraphs<Words>(
  usual: WordsOn<Words>,
  ofGraphs: WordsOn<Partial<NoInfer<Words>>>,
): (board: AnyBoard, lang: Lang) => Words {
  return (board, lang) =>
    hasGrid(board) ? usual(board, lang) : { ...usual(board, lang), ...ofGraphs(board, lang) };
}
