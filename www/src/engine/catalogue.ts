// All that the page knows of algorithms and heuristics. Their names and properties are the core's.

import type { Code } from "./code";
import { core } from "./core";
import { Fault, unplaced } from "./fault";
import { OWN } from "./own-function";
import type { Algorithm, AlgorithmProperties, Catalogue, HeuristicName, Options, Ties } from "./types";

/**
 * An algorithm that takes one position at a time, in a fixed order. It is defined by exclusion, so
 * that `tsc` asks for a new algorithm's pseudocode, narration and picture.
 */
export type SearchAlgorithm = Exclude<Algorithm, "auto" | "matching" | "greedy-pairing">;

export interface Sourced {
  /** The code that defines the heuristic `own`. The reader has agreed to run it. */
  readonly code?: Code | undefined;
}

/** The settings of a search, beside its heuristic. The engine refuses an unknown rule for ties. */
export interface Tuning extends Sourced {
  readonly weight?: number;
  readonly treeSearch?: boolean;
  readonly noReopen?: boolean;
  readonly earlyGoal?: boolean;
  readonly ties?: string;
}

/** An algorithm with the settings that it takes, and no others. */
export interface Strategy<A extends Algorithm = Algorithm> extends Tuning {
  readonly algorithm: A;
  readonly heuristic?: HeuristicName;
}

/** A strategy as an attribute or a link gives it, so a name may be unknown. */
export interface UncheckedStrategy extends Tuning {
  readonly algorithm: string;
  readonly heuristic?: string;
}

/** The switches that change a search, as an attribute or a link names them. */
export const VARIANTS = {
  treeSearch: "tree-search",
  noReopen: "no-reopen",
  earlyGoal: "early-goal",
} as const;

export type Switch = keyof typeof VARIANTS;
type Switches = Pick<Options, Switch>;

export function switchesOn(switches: Switches): Switch[] {
  return (Object.keys(VARIANTS) as Switch[]).filter((name) => switches[name]);
}

export function variantOf(switches: Switches): string | undefined {
  return (
    switchesOn(switches)
      .map((name) => VARIANTS[name])
      .join(" ") || undefined
  );
}

/** The words of a `variant`, which has spaces between its switches. */
export function variantWords(variant: string | null | undefined): string[] {
  return variant?.match(/\S+/g) ?? [];
}

export function switchesOf(variant: string | null | undefined): Switches {
  const isOn = (name: Switch): true | undefined =>
    variantWords(variant).includes(VARIANTS[name]) || undefined;
  return { treeSearch: isOn("treeSearch"), noReopen: isOn("noReopen"), earlyGoal: isOn("earlyGoal") };
}

export const TIE_RULES = ["alphabetical", "oldest"] as const satisfies readonly Ties[];

/** What is shown in place of an algorithm that has no steps of its own. */
const STAND_IN = "bfs";

let loaded: Catalogue | undefined;

/** The catalogue is not read on import, since a page must load even where the wasm is blocked. */
export function catalogue(): Catalogue {
  loaded ??= core.catalogue();
  return loaded;
}

/** Throws the `Fault` that a solve gives for an unknown name. */
function entryOf<Entry extends [string, unknown]>(entries: Entry[], name: string, code: string): Entry {
  const entry = entries.find(([known]) => known === name);
  if (entry) return entry;
  const names = entries.map(([known]) => known).join(", ");
  throw new Fault(unplaced(code, name, names));
}

export function findAlgorithm(name: string): Algorithm | undefined {
  return catalogue().algorithms.find(([known, { alias }]) => known === name || alias === name)?.[0];
}

/** Throws a `Fault` for an unknown name. */
export function parseAlgorithm(name: string): Algorithm {
  return entryOf(catalogue().algorithms, findAlgorithm(name) ?? name, "unknown-algorithm")[0];
}

/** The heuristic's own name for an alias, such as `hamming`. Any other name stays as it is. */
export function withoutAlias<Name extends string>(name: Name): Name | HeuristicName {
  return catalogue().heuristics.find(([, { alias }]) => alias === name)?.[0] ?? name;
}

/** Gives the default if there is no name. Throws a `Fault` for an unknown name. */
export function parseHeuristic(name: string = defaultHeuristic()): HeuristicName {
  if (name === OWN) return name;
  return entryOf(catalogue().heuristics, withoutAlias(name), "unknown-heuristic")[0];
}

export function defaultHeuristic(): HeuristicName {
  return catalogue().defaultHeuristic;
}

export function propertiesOf(algorithm: Algorithm): AlgorithmProperties {
  return entryOf(catalogue().algorithms, algorithm, "unknown-algorithm")[1];
}

export function isSearch(algorithm: Algorithm): algorithm is SearchAlgorithm {
  const { family } = propertiesOf(algorithm);
  return family !== "mixed" && family !== "pairing";
}

/** The settings that an algorithm takes, with the default heuristic if it needs one. */
function settingsFor(algorithm: Algorithm, options: Options & Sourced): Omit<UncheckedStrategy, "algorithm"> {
  const { informed, weighted, canForget, reopens, canTestEarly } = propertiesOf(algorithm);
  const { heuristic, code, weight, ties } = options;
  const treeSearch = canForget && options.treeSearch;
  return {
    ...(informed && { heuristic: heuristic ?? defaultHeuristic() }),
    ...(informed && heuristic === OWN && { code }),
    ...(weighted && typeof weight === "number" && { weight }),
    ...(treeSearch && { treeSearch }),
    ...(reopens && !treeSearch && options.noReopen && { noReopen: true }),
    ...(canTestEarly && options.earlyGoal && { earlyGoal: true }),
    ...(ties && isSearch(algorithm) && { ties }),
  };
}

/** Leaves out what the algorithm does not take. Throws a `Fault` if it would take an unknown heuristic. */
export function strategyOf<A extends Algorithm>(algorithm: A, options: Options & Sourced): Strategy<A> {
  const { heuristic, ...rest } = settingsFor(algorithm, options);
  return { algorithm, ...(heuristic !== undefined && { heuristic: parseHeuristic(heuristic) }), ...rest };
}

/** Throws a `Fault` for an unknown name. */
export function parseStrategy(strategy: UncheckedStrategy): Strategy {
  return strategyOf(parseAlgorithm(strategy.algorithm), strategy);
}

/** What Search mode shows for an element's options. An unknown name is kept, for `parseStrategy` to refuse. */
export function shownStrategy(options: Options & Sourced): UncheckedStrategy {
  const name = options.algorithm ?? "auto";
  const algorithm = findAlgorithm(name);
  if (!algorithm) return { algorithm: name };
  const shown = propertiesOf(algorithm).family === "mixed" ? STAND_IN : algorithm;
  return { algorithm: shown, ...settingsFor(shown, options) };
}

/** The search that a picture shows for an element's options. Throws a `Fault` for an unknown name. */
export function shownSearch(options: Options & Sourced): Strategy<SearchAlgorithm> {
  const algorithm = parseAlgorithm(shownStrategy(options).algorithm);
  return strategyOf(isSearch(algorithm) ? algorithm : STAND_IN, options);
}
