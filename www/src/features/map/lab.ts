import { type Lab, SETTINGS } from "../../core/view";
import { parseStrategy } from "../../engine/catalogue";
import { MapView } from "./view";
import { mapWords } from "./words";

/** The puzzle's whole space, flooded by the chosen search. */
export const map: Lab = {
  id: "map",
  name: { en: mapWords.en.name, zh: mapWords.zh.name },
  uses: SETTINGS,
  create: (context, strategy) => new MapView(context, parseStrategy(strategy)),
};
