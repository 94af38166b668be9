import type { Lab } from "../../core/view";
import { parseStrategy } from "../../engine/catalogue";
import { STRATEGY_PARTS } from "../strategy/state";
import { mapLink } from "./link";
import { MapView } from "./view";
import { mapWords } from "./words";

/** The puzzle's whole space, flooded by the chosen search. Search has the map's styles, since a figure can be a map. */
export const mapLab: Lab = {
  id: "map",
  name: { en: mapWords.en.name, zh: mapWords.zh.name },
  styles: [],
  uses: STRATEGY_PARTS,
  needsGrid: true,
  link: mapLink,
  create: (context, scope, strategy) => new MapView(context, scope, parseStrategy(strategy)),
};
