import type { TemplateResult } from "lit";
import { html } from "lit";
import { FAMILIES } from "../../../../../presets/catalogue";
import { core } from "../../../../engine/core.js";
import type { Lang } from "../../../../i18n/table.js";
import { titleOf } from "../../../../kinds/heading.js";
import { presetsOf } from "../../../gallery/families.js";
import { appWords } from "../../../words.js";
import { settingWords } from "./words.js";

/** The choice of a question's puzzle. */

export interface PuzzleGroup {
  readonly name: string;
  readonly puzzles: readonly { readonly title: string; readonly text: string }[];
}

/** The teacher's own puzzles, and then the gallery by family. */
export function puzzleGroups(
  own: readonly (readonly [name: string, texts: readonly string[]])[],
  lang: Lang,
): PuzzleGroup[] {
  const titled = (text: string): PuzzleGroup["puzzles"][number] => ({
    title: titleOf(core.describe(text).board, lang),
    text,
  });
  return [
    ...own.map(([name, texts]) => ({ name, puzzles: texts.map(titled) })),
    ...FAMILIES.map((family) => ({
      name: appWords[lang].families[family],
      puzzles: presetsOf(family).map(({ title, puzzle }) => ({ title: title[lang], text: puzzle })),
    })),
  ].filter(({ puzzles }) => puzzles.length > 0);
}

/** It starts on the first puzzle of the first group, and keeps its own choice. */
export function puzzlePicker(
  groups: readonly PuzzleGroup[],
  choose: (text: string) => void,
  lang: Lang,
): TemplateResult {
  const all = groups.flatMap(({ puzzles }) => puzzles);
  const chosen = ({ target }: Event): void =>
    choose(all[(target as HTMLSelectElement).selectedIndex]?.text ?? "");
  return html`<label class="field"><span>${settingWords[lang].puzzle}</span>
    <select @change=${chosen}>${groups.map(
      ({ name, puzzles }) =>
        html`<optgroup label=${name}>${puzzles.map(({ title }) => html`<option>${title}</option>`)}</optgroup>`,
    )}</select></label>`;
}
