import { authorSettings } from "../../core/shown";
import type { Lab } from "../../core/view";
import { parseStrategy } from "../../engine/catalogue";
import { STRATEGY_PARTS } from "../strategy/state";
import { mapLink } from "./link";
import { PassesFigure } from "./passes-figure";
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
  create: (context, scope, strategy) =>
    authorSettings(context.state).figure === "passes"
      ? new PassesFigure(context, scope)
      : new MapView(context, scope, parseStrategy(strategy)),
};
