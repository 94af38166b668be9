import { core } from "../../engine/core";
import type { Lang } from "../../i18n/table";
import { titleOf } from "../../kinds/heading";
import type { Score } from "./collection";
import type { Item } from "./item";
import { libraryWords } from "./words";

/** What a card or a notice calls an item. */
export function shownTitle(item: Item, lang: Lang): string {
  if (item.kind === "deck") return item.title || libraryWords[lang].untitledDeck;
  return titleOf(core.describe(item.text).board, lang);
}

/** What a field for the title starts with: nothing, for an item that has none. */
export function editableTitle(item: Item, lang: Lang): string {
  const own = item.kind === "deck" ? item.title : core.describe(item.text).board.title;
  return own && shownTitle(item, lang);
}

export function scoreTitle({ text }: Score, lang: Lang): string {
  return titleOf(core.describe(text).board, lang);
}
