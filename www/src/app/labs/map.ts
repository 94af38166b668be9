import { MapMode } from "../../elements/map/map-mode";
import { type Lab, SETTINGS } from "../../elements/mode";
import { parseChoice } from "../../engine/catalogue";
import { mapWords } from "../../i18n/map";

/** The puzzle's whole space, flooded by the chosen search. */
export const map: Lab = {
  id: "map",
  name: { en: mapWords.en.name, zh: mapWords.zh.name },
  uses: SETTINGS,
  create: (context, choice) => new MapMode(context, parseChoice(choice)),
};
