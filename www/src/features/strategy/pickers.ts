import type { TemplateResult } from "lit";
import type { Algorithm, HeuristicName } from "../../engine/types";
import type { Lang } from "../../i18n/table";
import { select } from "../../ui/controls";
import { searchWords } from "./words";

/** A value that is not among those offered is listed last, and as it was typed if it has no words. */
function picker<Name extends string>(
  label: string,
  words: Readonly<Record<Name, string>>,
  offered: readonly Name[],
  value: string,
  choose: (name: string) => void,
): TemplateResult {
  const texts = new Map<string, string>(Object.entries(words));
  const options = [...new Set([...offered, value])].map((name) => [name, texts.get(name) ?? name] as const);
  return select(label, options, value, choose);
}

export function algorithmPicker(
  offered: readonly Algorithm[],
  value: string,
  lang: Lang,
  choose: (name: string) => void,
): TemplateResult {
  return picker(searchWords[lang].algorithm, searchWords[lang].algorithms, offered, value, choose);
}

export function heuristicPicker(
  offered: readonly HeuristicName[],
  value: string,
  lang: Lang,
  choose: (name: string) => void,
): TemplateResult {
  return picker(searchWords[lang].heuristic, searchWords[lang].heuristics, offered, value, choose);
}
