import type { TemplateResult } from "lit";
import { html, nothing } from "lit";
import type { Lang } from "../../../../i18n/table.js";
import type { Content } from "../../../../ui/controls.js";
import { button } from "../../../../ui/controls.js";
import { savedTime } from "../answers/hand-in-viewer.js";
import { titleOfAssignment } from "../answers/statement.js";
import type { HandIn } from "../format/hand-in.js";
import { fileWords } from "./file-words.js";
import type { SetAside } from "./pile.js";
import { markingWords } from "./words.js";

function reasonOf(file: SetAside, lang: Lang): string {
  const words = markingWords[lang];
  if (file.is === "other-assignment") return words.otherAssignment(titleOfAssignment(file.handIn, lang));
  if (!("kept" in file)) return fileWords[lang][file.is];
  const { handIn, kept } = file;
  if (file.is === "copy") return words.copy(kept.path);
  const student = `${handIn.student.name} · ${handIn.student.id}`;
  return words.superseded(student, savedTime(handIn, lang), kept.path, savedTime(kept.handIn, lang));
}

/** The files that are not marked, each with its reason. */
export function setAsideList(
  files: readonly SetAside[],
  prefer: (handIn: HandIn) => void,
  lang: Lang,
): Content {
  if (files.length === 0) return nothing;
  const words = markingWords[lang];
  const item = (file: SetAside): TemplateResult =>
    html`<li><p><strong>${file.path}</strong><br />${reasonOf(file, lang)}</p>
      ${file.is === "superseded" ? button({ label: words.useInstead, action: () => prefer(file.handIn) }) : nothing}</li>`;
  return html`<section class="stack set-aside" aria-label=${words.setAside(files.length)}>
    <h3>${words.setAside(files.length)}</h3><ul tabindex="0">${files.map(item)}</ul>
  </section>`;
}
