import * as v from "valibot";
import { MAP_LAYOUTS } from "./layout";

export const storedMapChoices = v.object({ layout: v.optional(v.picklist(MAP_LAYOUTS)) });
