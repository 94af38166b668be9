import { choicesOf, chooseByLink } from "../../core/choosing";
import type { LinkPart } from "../../core/view";
import { MAP_LAYOUTS } from "./layout";

export const mapLink: LinkPart = {
  write: (state) => ({ layout: choicesOf(state, "map").layout }),
  read: ({ layout }) => [chooseByLink("map", { layout: MAP_LAYOUTS.find((name) => name === layout) })],
};
