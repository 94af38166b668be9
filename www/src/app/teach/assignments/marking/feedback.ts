/** A page of feedback for each student. It is plain HTML with its styles in it, and has no script. */

import type { TemplateResult } from "lit";
import { html, nothing, render } from "lit";
import { baseStyles } from "../../../../element/styles.js";
import type { Control } from "../../../../engine/task.js";
import type { Lang } from "../../../../i18n/table.js";
import { TAGS } from "../../../../i18n/table.js";
import { escapeMarkup } from "../../../../ui/markup.js";
import { iconCredit } from "../../../../ui/picture/credit.js";
import { stemOf } from "../../../export/names.js";
import type { Work } from "../../../export/work.js";
import { eachInTurn, stageOf } from "../../../export/work.js";
import { zipOf } from "../../../export/zip.js";
import { markedView, questionHeading } from "../answers/answer-view.js";
import answers from "../answers/answers.css";
import { promptFor, rulesFor, titleOfAssignment } from "../answers/statement.js";
import type { Assignment } from "../format/assignment.js";
import { totalOf } from "../format/assignment.js";
import { assignmentWords } from "../words.js";
import type { MarkedScript } from "./class.js";
import type { Explained } from "./explanation.js";
import { explain } from "./explanation.js";
import { markingWords } from "./words.js";

const STYLES = [...baseStyles.map(({ cssText }) => cssText), answers].join("");

/** Moodle takes back a zip of feedback if each file is in the folder that its student's work came in. */
const MOODLE_FOLDER = /(?:^|\/)([^/\\]+_\d+_assignsubmission_file_?)\//;

function pageOf(
  assignment: Assignment,
  { handIn, total }: MarkedScript,
  explained: readonly Explained[],
  lang: Lang,
): TemplateResult {
  const section = (marked: Explained, index: number): TemplateResult => {
    const { posed, puzzle } = marked;
    return html`<section class="stack reviewed">
      ${questionHeading(posed, index, puzzle.board, lang)}<p>${promptFor(posed.ask, puzzle.board, lang)}</p>
      ${markedView(marked, lang)}${marked.mistake ? rulesFor(posed.ask, puzzle.board, lang) : nothing}
    </section>`;
  };
  return html`<main class="feedback stack" data-theme="light">
    <h1 class="title">${titleOfAssignment(assignment, lang)}</h1>
    <h2>${handIn.student.name} · ${handIn.student.id} · ${assignmentWords[lang].marksOf(total, totalOf(assignment.questions))}</h2>
    ${explained.map(section)}
    <p class="muted credit"></p>
  </main>`;
}

async function feedbackPage(
  assignment: Assignment,
  script: MarkedScript,
  lang: Lang,
  control: Control,
): Promise<Blob> {
  const explained: Explained[] = [];
  for (const marked of script.answers) explained.push(await explain(marked, control));
  const body = document.createElement("div");
  render(pageOf(assignment, script, explained, lang), body);
  for (const unwanted of body.querySelectorAll("[role=grid], .stops")) unwanted.remove();
  body.querySelector(".credit")?.append(iconCredit(body, lang) ?? "");
  const title = `${markingWords[lang].feedbackFor} · ${titleOfAssignment(assignment, lang)}`;
  const head = [
    `<!doctype html><html lang="${TAGS[lang]}"><meta charset="utf-8">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${escapeMarkup(title)}</title><style>body{margin:0}${STYLES}</style>`,
  ];
  // Lit leaves a comment at each place that it filled.
  return new Blob([...head, body.innerHTML.replace(/<!--.*?-->/g, "")], { type: "text/html;charset=utf-8" });
}

/** IDs that differ only in their signs would get one name, so a later one is numbered. */
function pathsOf(scripts: readonly MarkedScript[]): string[] {
  const counts = new Map<string, number>();
  return scripts.map(({ path, handIn: { student } }) => {
    const folder = MOODLE_FOLDER.exec(path)?.[1];
    const stem = `${folder ? `${folder}/` : ""}${stemOf(`${student.id} ${student.name}`, "feedback")}`;
    const count = (counts.get(stem) ?? 0) + 1;
    counts.set(stem, count);
    return `${stem}${count > 1 ? `-${count}` : ""}.html`;
  });
}

export async function feedbackZip(
  assignment: Assignment,
  scripts: readonly MarkedScript[],
  lang: Lang,
  work: Work,
): Promise<Blob> {
  const { control } = work;
  const pages = await eachInTurn(scripts, stageOf(work, 0, 0.7), (script) =>
    feedbackPage(assignment, script, lang, control),
  );
  const entries = pathsOf(scripts).map((path, index) => ({
    path,
    read: () => {
      stageOf(work, 0.7, 1).report(index / pages.length);
      return pages[index] ?? new Blob();
    },
  }));
  return zipOf(entries, "application/zip", control.signal);
}
