import { choicesOf, chooseByLink } from "../../core/choosing";
import type { LinkPart } from "../../core/view";

export const auditLink: LinkPart = {
  write: (state) => ({ against: choicesOf(state, "audit").rival }),
  read: ({ against }) => [chooseByLink("audit", { rival: against || undefined })],
};
