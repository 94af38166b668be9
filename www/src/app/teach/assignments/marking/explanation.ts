import { routeOf } from "../../../../core/answer/routes";
import type { Control } from "../../../../engine/task";
import type { OrderMark } from "../../../../features/quiz/order/marking";
import { otherConvention } from "../../../../features/quiz/order/marking";
import { hasGrid } from "../../../../kinds/index";
import { Line } from "../../../../kinds/line";
import { MOST_STEPS } from "../../questions/ask";
import { readableNames } from "../answers/names";
import { readLine } from "../answers/states";
import { asSearch, asSolve } from "../format/answer";
import type { Marked } from "./marker";
import { firstDetour } from "./solve";

/** What takes further searching to say about a wrong answer. No mark depends on it, so it is found only for an answer that is looked at. */

export interface Explained extends Marked {
  /** The index of the first move that leaves every shortest solution. */
  readonly detour?: number | undefined;
  /** The other conventions under which an order would be right. */
  readonly conventions?: Extract<OrderMark, { is: "convention" }> | undefined;
}

export async function explain(marked: Marked, control: Control): Promise<Explained> {
  const { puzzle, posed, key, answer, mistake } = marked;
  if (key?.kind === "solve" && (mistake?.is === "longer" || mistake?.is === "unfinished")) {
    const line = new Line(puzzle, readLine(puzzle, asSolve(answer).moves));
    return { ...marked, detour: await firstDetour(line, routeOf(key.answer)?.cost ?? 0, control) };
  }
  const isWrongOrder = mistake && ["state", "short", "overlong"].includes(mistake.is);
  if (posed.ask.kind !== "order" || hasGrid(puzzle.board) || !isWrongOrder) return marked;
  const given = readableNames(puzzle, asSearch(answer).order).slice(0, MOST_STEPS);
  const excuse = await otherConvention(puzzle.text, posed.ask.search, given, control);
  return { ...marked, conventions: excuse?.is === "convention" ? excuse : undefined };
}
