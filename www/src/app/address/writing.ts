/** Turns a state into the link that brings it back. */

import { isSecret } from "../../core/answer/secrecy";
import type { Deck } from "../../core/deck";
import { deckOf, textOf } from "../../core/deck";
import type { Link, LinkKeys } from "../../core/link";
import { codeKeys } from "../../core/link";
import { authorSettings, puzzleOf, speedOf } from "../../core/shown";
import type { State } from "../../core/state";
import { OWN } from "../../engine/own-function";
import { TAB_LINKS } from "../../features/links";
import { ownHeuristicOf } from "../../features/strategy/own";
import { isPlaying, stepOf } from "../../features/tabs";

/** How much of the deck goes into a link. */
export type Extent = "deck" | "board";

/** The reader's heuristic goes only into a link that names it. */
function withCode(state: State, keys: LinkKeys): LinkKeys {
  const names = [keys.heuristic, keys.against, ...(keys.race?.split(/[,.]/) ?? [])];
  const { offered, code } = ownHeuristicOf(state);
  return names.includes(OWN) ? { ...keys, ...codeKeys(offered ?? code) } : keys;
}

/** A link that holds a deck, with any further keys. */
export function deckLink({ boards, index }: Deck, keys: LinkKeys = {}): Link {
  const several = boards.length > 1 ? { boards: `${boards.length}`, board: index ? `${index + 1}` : "" } : {};
  return { puzzle: textOf(boards), keys: { ...several, ...keys } };
}

/**
 * The link that brings back what a state shows. It has the keys of the mode on show alone, so that no hidden choice
 * travels with it. The language and the theme are left to whoever opens it, and so is any game.
 */
export function linkOf(state: State, extent: Extent = "deck"): Link {
  const { mode, history } = state;
  const { range, stops, controls, autoplay, loop } = authorSettings(state);
  const values = {
    mode: mode !== "watch" && mode,
    ...TAB_LINKS[mode].write(state),
    step: !isPlaying(state) && stepOf(state),
    range,
    stops,
    speed: speedOf(state) !== 1 && speedOf(state),
    controls,
    autoplay: autoplay && 1,
    loop: loop && 1,
    challenge: isSecret(state) && 1,
  };
  const keys = Object.entries(values).flatMap(([key, value]) => (value ? [[key, `${value}`]] : []));
  const deck = extent === "deck" ? history.present : deckOf(puzzleOf(state).text);
  return deckLink(deck, withCode(state, Object.fromEntries(keys)));
}
