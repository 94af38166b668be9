/** The families of puzzle, as pictures to choose among. */

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import {
  type CatalogueEntry,
  catalogue,
  FAMILIES,
  type PresetId,
  presetNamed,
} from "../../../presets/catalogue";
import { untitled } from "../../core/deck";
import { core } from "../../engine/core";
import type { Lang } from "../../i18n/table";
import { kindOf } from "../../kinds";
import { appWords } from "../words";

export type Family = CatalogueEntry["family"];

/** The puzzle that stands for each family. */
const EMBLEMS: Record<Family, PresetId> = {
  graphs: "too-soon",
  mazes: "knight-maze",
  toys: "moving-toys",
  tiles: "aima-eight",
  klotski: "huarong-dao",
  cars: "school-run",
  sokoban: "broom-cupboard",
  dots: "clean-sweep",
  knights: "guarini",
  chess: "five-queens",
};

export function presetsOf(family: Family): CatalogueEntry[] {
  return catalogue.filter((entry) => entry.family === family);
}

interface Tile {
  readonly id: string;
  readonly picture: unknown;
  readonly name: string;
  readonly detail?: string | undefined;
  /** Absent where the tiles only lead somewhere. */
  readonly pressed: boolean | undefined;
  readonly action: () => void;
}

export function tile({ id, picture, name, detail, pressed, action }: Tile): TemplateResult {
  return html`<button type="button" class="family" data-family=${id} aria-label=${name} aria-description=${detail ?? nothing}
    aria-pressed=${pressed ?? nothing} @click=${action}>
    <span class="family-picture" aria-hidden="true">${picture}</span><b>${name}</b>${detail ? html`<small>${detail}</small>` : nothing}
  </button>`;
}

function emblem(family: Family): TemplateResult {
  const { board } = core.describe(presetNamed(EMBLEMS[family]).puzzle);
  return kindOf(board).pictures.small(board, "");
}

/** A tile for each family. `won` has the boards that the reader has won, as text without a title. */
export function familyTiles(
  lang: Lang,
  won: Pick<ReadonlySet<string>, "has">,
  choose: (family: Family) => void,
  chosen?: string,
): TemplateResult[] {
  const words = appWords[lang];
  return FAMILIES.map((family) => {
    const entries = presetsOf(family);
    const wins = entries.filter(({ puzzle }) => won.has(untitled(puzzle))).length;
    return tile({
      id: family,
      picture: guard([], () => emblem(family)),
      name: words.families[family],
      detail: wins > 0 ? words.won(wins, entries.length) : undefined,
      pressed: chosen === undefined ? undefined : chosen === family,
      action: () => choose(family),
    });
  });
}
