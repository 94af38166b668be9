/** The keys that each tab has in a link. Only the app imports them. */

import type { ModeName } from "../core/state";
import type { LinkPart } from "../core/view";
import { LABS } from "./labs";
import { quizLink } from "./quiz/link";
import { searchLink } from "./search/link";
import { solutionLink } from "./solution/link";

export const TAB_LINKS: Readonly<Record<ModeName, LinkPart>> = {
  edit: solutionLink,
  watch: solutionLink,
  play: solutionLink,
  search: searchLink(LABS),
  quiz: quizLink,
};
