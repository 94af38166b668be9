// What the gallery says of each preset. Only the app imports this, which keeps it out of fewest.js.

import { type Preset, presets } from ".";
import { BLOCK_FACTS } from "./block-facts";
import type { Facts } from "./facts";
import { GRAPH_FACTS } from "./graph-facts";
import { LEVEL_FACTS } from "./level-facts";
import { MAZE_FACTS } from "./maze-facts";
import { PIECE_FACTS } from "./piece-facts";

export { DIFFICULTIES, type Difficulty, FAMILIES } from "./facts";

const FACTS: Record<(typeof presets)[number]["id"], Facts> = {
  ...MAZE_FACTS,
  ...PIECE_FACTS,
  ...BLOCK_FACTS,
  ...LEVEL_FACTS,
  ...GRAPH_FACTS,
};

export type CatalogueEntry = Preset & Facts;

export const catalogue: readonly CatalogueEntry[] = presets.map((preset) => ({
  ...preset,
  ...FACTS[preset.id],
}));

export type PresetId = keyof typeof FACTS;

export function presetNamed(id: PresetId): CatalogueEntry {
  return catalogue.find((entry) => entry.id === id) as CatalogueEntry;
}
