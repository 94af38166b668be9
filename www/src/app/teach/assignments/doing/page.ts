import { html } from "lit";
import type { Scope } from "../../../../engine/scope";
import { alert } from "../../../../ui/status";
import type { Page } from "../../../page";
import type { Services } from "../../../services";
import { titleOfAssignment } from "../answers/statement";
import { unpackWhole } from "../format/packing";
import { assignmentWords } from "../words";
import { tabBookmark } from "./bookmark";
import { DoingView } from "./view";

/** What a student's link opens. */
export function studentPage(packed: string, { library, viewer }: Services, scope: Scope): Page {
  const assignment = unpackWhole(packed);
  if (typeof assignment === "string") {
    return {
      title: (lang) => assignmentWords[lang].untitled,
      render: ({ lang }) =>
        html`<div class="assignment">${alert(assignmentWords[lang].unreadable[assignment])}</div>`,
    };
  }
  const view = new DoingView(
    assignment,
    library.deskFor(assignment.id),
    tabBookmark(assignment.id),
    viewer,
    scope,
  );
  return {
    title: (lang) => titleOfAssignment(assignment, lang),
    render: ({ lang }) => html`<div class="assignment">${view.render(lang)}</div>`,
    takeFiles: ([file]) => file && view.open(file),
  };
}
