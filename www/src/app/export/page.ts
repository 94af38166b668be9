import { solveMethod } from "../../core/answer/method";
import { isProved } from "../../core/answer/routes";
import { isSecret } from "../../core/answer/secrecy";
import { isAuto } from "../../core/answer/solving";
import { type Link, writeLink, writeMoves } from "../../core/link";
import type { Session } from "../../element/session";
import { type InterpreterName, missingInterpreter } from "../../engine/sandbox/interpreter";
import type { Lang } from "../../i18n/table";
import { givenTitle } from "../../kinds/heading";
import { hasGrid } from "../../kinds/index";
import { escapeMarkup } from "../../ui/markup";
import type { Extent } from "../address/writing";
import { linkOf } from "../address/writing";
import { inlineExtra } from "../extras";
import { stemOf } from "./names";
import type { Order, Outcome } from "./order";

/** The build wraps the whole of app.js in this function, whose text is therefore the app. It is safe inline. */
declare const fewestApp: () => void;

export interface PageOptions {
  readonly title: string;
  readonly lang: Lang;
  /** The interpreters that the page carries. */
  readonly interpreters: readonly InterpreterName[];
}

async function inlineInterpreter(name: InterpreterName): Promise<string> {
  const element = await inlineExtra(name);
  if (element === undefined) throw missingInterpreter(name);
  return element;
}

/** One file that shows a link with no server and no network. Rejects with a `Fault` if an interpreter can't be loaded. */
export async function pageOf(link: Link, { title, lang, interpreters }: PageOptions): Promise<Blob> {
  const hash = writeLink(link);
  const carried = await Promise.all(interpreters.map(inlineInterpreter));
  const lines = [
    "<!doctype html>",
    `<html lang="${lang}"><head><meta charset="utf-8">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    '<meta name="color-scheme" content="light dark"><link rel="icon" href="data:,">',
    `<title>${escapeMarkup(title || "Fewest")}</title></head>`,
    `<body style="margin:0;--untitled:none" data-link="${escapeMarkup(hash)}">`,
    `${carried.join("")}<script>(${fewestApp})()</script></body></html>\n`,
  ];
  return new Blob([lines.join("\n")], { type: "text/html;charset=utf-8" });
}

/** The page solves for itself, but may never find again a solution that is not proved. */
function linkWithBest({ answer, puzzle, state }: Session, extent: Extent): Link {
  const link = linkOf(state, extent);
  const best = answer.routes.get(puzzle.text);
  const { board } = puzzle;
  if (
    !hasGrid(board) ||
    link.keys.moves ||
    isSecret(state) ||
    !best ||
    isProved(best) ||
    !isAuto(solveMethod(state))
  )
    return link;
  return { ...link, keys: { ...link.keys, moves: writeMoves(board.start, best.moves) } };
}

export async function offlinePage({ session, extent, lang }: Order): Promise<Outcome> {
  const title = givenTitle(session.puzzle.board, lang);
  const { puzzle, keys } = linkWithBest(session, extent);
  const link = { puzzle, keys: { ...keys, lang, embed: "1" } };
  const blob = await pageOf(link, {
    title,
    lang,
    interpreters: keys.language === "python" ? ["python"] : [],
  });
  return { name: `${stemOf(title, "page")}.html`, blob };
}
