import { textOf } from "../../../core/deck";
import type { Link, LinkKeys } from "../../../core/link";
import { codeIn, codeKeys, writeLink } from "../../../core/link";
import type { SearchAlgorithm, Sourced } from "../../../engine/catalogue";
import {
  defaultHeuristic,
  findAlgorithm,
  isSearch,
  parseHeuristic,
  propertiesOf,
  strategyOf,
  TIE_RULES,
  variantOf,
} from "../../../engine/catalogue";
import type { Code } from "../../../engine/code";
import { core } from "../../../engine/core";
import { Fault } from "../../../engine/fault";
import { OWN } from "../../../engine/own-function";
import type { Description, Options } from "../../../engine/types";
import { methodsOf, usualHeuristic } from "../../../features/strategy/heuristics";
import { methodIn } from "../../../features/strategy/link";
import type { Puzzle } from "../../../kinds/line";
import type { Ask } from "../questions/ask";
import { ASKED_SEARCHES, estimateOf, isSearchAsk, MOST_STEPS } from "../questions/ask";

/** A worksheet as a link. The link holds its boards, so it gives the same sheet in every release. */

export const MOST_BOARDS = 60;
export const MOST_VERSIONS = 8;
export const LONGEST_TITLE = 200;

/** A search that the key traces although no question asks for it. An unknown heuristic spoils only the key, so it is checked there. */
export interface KeyTrace extends Sourced {
  readonly algorithm: SearchAlgorithm;
  readonly heuristic?: string | undefined;
}

/** All that decides what a worksheet says. Its code is shown, and is not run unasked. */
export interface Sheet {
  readonly title: string;
  /** The boards of each version. Every version has as many. */
  readonly versions: readonly (readonly Puzzle[])[];
  /** All the asks share one heuristic, one rule for ties and one set of switches. */
  readonly asks: readonly Ask[];
  readonly answers: boolean;
  readonly trace?: KeyTrace | undefined;
}

function writeAsk(ask: Ask): string {
  return isSearchAsk(ask) ? [ask.kind, ask.search.algorithm, ask.steps].join(".") : ask.kind;
}

/** The code of the sheet's heuristic, if that is the teacher's own. */
export function codeOf({ asks, trace }: Sheet): Code | undefined {
  return asks.map((ask) => estimateOf(ask).code).find(Boolean) ?? trace?.code;
}

/** The link names a heuristic even where it is the default. */
export function sheetLink(sheet: Sheet): string {
  const { title, versions, asks, answers } = sheet;
  const trace = answers ? sheet.trace : undefined;
  const traced =
    trace && propertiesOf(trace.algorithm).informed ? (trace.heuristic ?? defaultHeuristic()) : undefined;
  const searches = asks.filter(isSearchAsk).map(({ search }) => search);
  const code = codeOf({ ...sheet, trace });
  const keys = {
    title,
    ask: asks.map(writeAsk).join(),
    heuristic: asks.map((ask) => estimateOf(ask).heuristic).find(Boolean) ?? traced,
    ties: searches[0]?.ties,
    variant: variantOf(Object.assign({}, ...searches)),
    ...codeKeys(code),
    versions: versions.length > 1 ? `${versions.length}` : undefined,
    answers: answers ? "1" : undefined,
    trace: trace?.algorithm,
    sheet: "1",
  };
  return writeLink({ puzzle: textOf(versions.flat().map(({ text }) => text)), keys });
}

function isWithin(count: number, most: number): boolean {
  return Number.isInteger(count) && count >= 1 && count <= most;
}

/** Throws a `Fault` for an unknown heuristic. */
function readAsk(text: string, options: Options & Sourced): Ask | undefined {
  const [kind, name, count] = text.split(".");
  if (kind === "solve") return { kind };
  if (kind === "audit") return { kind, heuristic: parseHeuristic(options.heuristic), code: options.code };
  const algorithm = ASKED_SEARCHES.find((search) => search === findAlgorithm(name ?? ""));
  const steps = Number(count);
  if ((kind !== "order" && kind !== "table") || !algorithm || !isWithin(steps, MOST_STEPS)) return undefined;
  return { kind, search: strategyOf(algorithm, options), steps };
}

function readAsks(keys: LinkKeys, code: Code | undefined): Ask[] | undefined {
  const options = { ...methodIn(keys), weight: undefined, code };
  if (options.ties && !TIE_RULES.some((rule) => rule === options.ties)) return undefined;
  try {
    const asks = [...new Set((keys.ask || "solve").split(","))].map((text) => readAsk(text, options));
    return asks.every((ask) => ask !== undefined) && asks.length <= MOST_ASKS ? asks : undefined;
  } catch (error) {
    if (error instanceof Fault) return undefined;
    throw error;
  }
}

/** A solution and an audit, and an order and a table for each search. */
const MOST_ASKS = 2 + 2 * ASKED_SEARCHES.length;

function readVersions({ puzzle, keys }: Link): Description[][] | undefined {
  const texts = puzzle ? core.read(puzzle).puzzles : [];
  const count = Number(keys.versions ?? 1);
  const each = texts.length / count;
  if (!isWithin(count, MOST_VERSIONS) || !isWithin(each, MOST_BOARDS)) return undefined;
  const puzzles = texts.map((text) => core.describe(text));
  return Array.from({ length: count }, (_, version) => puzzles.slice(version * each, (version + 1) * each));
}

/** A link that was written by hand may name no heuristic. Where the engine's default does not fit, it gets the puzzle's own. */
function withHeuristic(keys: LinkKeys, puzzle: Description | undefined): LinkKeys {
  if (keys.heuristic || !puzzle || methodsOf(puzzle).heuristics.includes(defaultHeuristic())) return keys;
  return { ...keys, heuristic: usualHeuristic(puzzle) };
}

/** Gives nothing for a damaged link. */
export function readSheet(link: Link): Sheet | undefined {
  const versions = readVersions(link);
  const keys = withHeuristic(link.keys, versions?.[0]?.[0]);
  const { title = "", heuristic } = keys;
  const code = heuristic === OWN ? codeIn(keys) : undefined;
  const asks = readAsks(keys, code);
  const algorithm = keys.trace ? findAlgorithm(keys.trace) : undefined;
  const trace = algorithm && isSearch(algorithm) ? { algorithm, heuristic, code } : undefined;
  if (!versions || !asks || (keys.trace && !trace)) return undefined;
  return { title: title.slice(0, LONGEST_TITLE), versions, asks, answers: keys.answers === "1", trace };
}
