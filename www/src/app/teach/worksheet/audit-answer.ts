import type { AnyBoard, Audit, Graph, GraphFlaws, HeuristicName } from "../../../engine/types";
import type { Property } from "../../../features/audit/findings";
import { assuranceOf, exhibitOf, PROPERTIES, statusOf } from "../../../features/audit/findings";
import { estimateAt, flawsTold } from "../../../features/audit/graph-finding";
import { graphAuditWords } from "../../../features/audit/graph-words";
import { auditWords, auditWordsOn } from "../../../features/audit/words";
import { traceWords } from "../../../features/trace/words";
import type { Lang } from "../../../i18n/table";
import { number, paragraph } from "../../../i18n/table";
import { hasGrid } from "../../../kinds/index";
import type { AuditKey } from "../questions/key";
import { exhibitDiagram } from "./diagrams";
import type { Block } from "./paper";
import { text } from "./paper";
import { tableBlock } from "./tables";
import { worksheetWords } from "./words";

/** The key to "is h admissible, and is it consistent?". */

function onGraph(graph: Graph, flaws: GraphFlaws, heuristic: HeuristicName, lang: Lang): Block[] {
  const { overestimate, inconsistency } = auditWords[lang];
  const { lead, leastCost } = worksheetWords[lang];
  const told = flawsTold({ graph, heuristic, flaws }, lang);
  const verdict = (names: typeof overestimate, sentences: readonly string[], otherwise: string): Block =>
    sentences.length > 0
      ? text(paragraph(sentences, lang), lead(names.refuted))
      : text(otherwise, lead(names.proved));
  const rows = graph.nodes.map(({ name }, node) => {
    const cost = flaws.trueCosts[node];
    return [
      name,
      number(estimateAt({ graph, heuristic }, node)),
      typeof cost === "number" ? number(cost) : "∞",
    ];
  });
  const { admissible, consistent, everyNode, everyEdge } = graphAuditWords[lang];
  return [
    verdict(overestimate, told.overestimate, paragraph([admissible, everyNode(graph.nodes.length)], lang)),
    verdict(inconsistency, told.inconsistency, paragraph([consistent, everyEdge], lang)),
    tableBlock({ headings: [traceWords[lang].node, "h", leastCost], rows, endsInText: false }),
  ];
}

/** A sample is never called a proof. */
function onGrid(board: AnyBoard, audit: Audit, property: Property, lang: Lang): Block[] {
  const words = auditWordsOn(board, lang);
  const lead = worksheetWords[lang].lead(words[property][statusOf(audit, property)]);
  const example = audit[property];
  if (!example) return [text(paragraph([words[property].meaning, assuranceOf(audit, lang)], lang), lead)];
  const exhibit = exhibitOf(example, lang);
  const diagram = exhibitDiagram(exhibit.scene, words.counterexample);
  return [text(exhibit.text, lead), { is: "cards", cards: [{ diagram, lines: [] }] }];
}

export function auditAnswer(board: AnyBoard, { audit, heuristic }: AuditKey, lang: Lang): Block[] {
  if (!hasGrid(board) && audit.graph) return onGraph(board, audit.graph, heuristic, lang);
  return PROPERTIES.flatMap((property) => onGrid(board, audit, property, lang));
}
