import type { Lang } from "../../i18n/table";
import { givenTitle } from "../../kinds/heading";
import { Line } from "../../kinds/line";
import { exportWords } from "../../ui/picture/words";
import { finderOf, solutionOf } from "./best-solution";
import { stemOf } from "./names";
import type { Order, Outcome } from "./order";
import type { Solution } from "./pictures";
import { byTiles, stepName } from "./pictures";

/** A solution as plain text. */

function moveList(solution: Solution, title: string, lang: Lang): Blob {
  const { moves, verdict, provisional } = solution;
  // Check moves knows a report by a heading line that ends as a verdict does, as this one must.
  const caveat = provisional ? [exportWords[lang].bestKnown] : [];
  const tiles = byTiles(new Line(solution, moves), lang);
  const lines = [
    ...(title ? [title] : []),
    verdict,
    ...caveat,
    "",
    ...moves.map((_, made) => stepName(solution, made + 1, lang)),
    ...(tiles ? ["", tiles] : []),
    "",
  ];
  return new Blob([lines.join("\n")], { type: "text/plain;charset=utf-8" });
}

export async function movesFile(order: Order): Promise<Outcome> {
  const { session, lang } = order;
  const solution = await solutionOf(order);
  if (typeof solution === "string") return solution;
  const title = givenTitle(session.puzzle.board, lang);
  const heading = [title, finderOf(order)].filter(Boolean).join(" · ");
  return { name: `${stemOf(title, "moves")}.txt`, blob: moveList(solution, heading, lang) };
}
