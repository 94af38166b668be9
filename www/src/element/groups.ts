/** Which elements of a page step together. */

import type { Session } from "./session";

interface Member {
  readonly group: string | null;
  readonly session: Session | undefined;
}

const onPage = new Set<Member>();

export function joinPage(member: Member): void {
  onPage.add(member);
}

export function leavePage(member: Member): void {
  onPage.delete(member);
}

/** The other elements of an element's group. */
export function companionsOf(member: Member): Member[] {
  return member.group ? [...onPage].filter((other) => other !== member && other.group === member.group) : [];
}
