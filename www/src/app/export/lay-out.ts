/**
 * Has the browser lay a picture out, with the styles that the screen uses. It is always in the light theme and at a
 * fixed width, so that a file does not depend on the reader's window.
 */

import { adoptStyles, html, nothing, render, type TemplateResult, unsafeCSS } from "lit";
import { iconCredit } from "../../ui/picture/credit";
import type { Picture } from "../../ui/picture/picture";
import pictureCss from "../../ui/picture/picture.css";
import { AppPuzzle } from "../app-puzzle";
import type { Parts } from "./parts";
import { shownWords } from "./parts";
import { giveWay } from "./work";

const PICTURE_STYLES = unsafeCSS(pictureCss);
const USUAL_WIDTH = 1080;
/** A picture leaves out whatever is there to be operated, including the grid that lies over a board. */
const CONTROLS = "button, input, select, textarea, .field, .menu, [role=grid]";
const LEGENDS = ".legend, .legend + .muted, .picture-key";

/** The root's three children are the picture's blocks: its words, its body and the credit for its icons. */
function page(picture: Picture, parts: Parts): TemplateResult {
  const { title, subtitle, sentence } = shownWords(picture, parts);
  const { body, width = USUAL_WIDTH } = picture;
  return html`<div class="exported" data-theme="light">
    <div class="picture-words picture-head">
      ${title ? html`<h1>${title}</h1>` : nothing}${subtitle ? html`<p class="muted">${subtitle}</p>` : nothing}
      ${sentence ? html`<p class="sentence">${sentence}</p>` : nothing}
    </div>
    <div .style=${width === "content" ? "" : `width:${width}px`}>${body}</div>
    <p class="picture-words credit"></p>
  </div>`;
}

/** Nobody can scroll a picture, so each part that would scroll grows or wraps until all of it shows. */
function unroll(root: HTMLElement): void {
  const scrolling = [...root.querySelectorAll("*")].filter(
    (part): part is HTMLElement =>
      part instanceof HTMLElement && /auto|scroll/.test(getComputedStyle(part).overflow),
  );
  const rows = new Set(scrolling.filter((part) => getComputedStyle(part).flexDirection === "row"));
  for (const part of scrolling) {
    part.style.cssText += ";overflow:visible;height:auto;max-height:none;contain:none";
    if (rows.has(part)) part.style.flexWrap = "wrap";
  }
}

/** Gives `read` the picture's root element. It is in the document until `read` is done, and is never seen. */
export async function whileLaidOut<Result>(
  picture: Picture,
  parts: Parts,
  signal: AbortSignal | undefined,
  read: (root: HTMLElement) => Promise<Result>,
): Promise<Result> {
  const host = document.body.appendChild(Object.assign(document.createElement("div"), { inert: true }));
  // With no height and nothing drawn outside it, the host spares the browser from painting what nobody sees.
  Object.assign(host.style, { height: "0", overflow: "clip" });
  try {
    const shadow = host.attachShadow({ mode: "closed" });
    // A Content Security Policy blocks a `<style>`, but not the sheets that a script adopts.
    adoptStyles(shadow, [...AppPuzzle.elementStyles, PICTURE_STYLES]);
    render(page(picture, parts), shadow);
    const root = shadow.firstElementChild as HTMLElement;
    for (const unwanted of root.querySelectorAll(parts.legend ? CONTROLS : `${CONTROLS}, ${LEGENDS}`))
      unwanted.remove();
    root.lastElementChild?.append(iconCredit(root, picture.lang) ?? "");
    await giveWay(signal);
    unroll(root);
    return await readWhileStill(root, read);
  } finally {
    host.remove();
  }
}

/** Every place is measured from the window's corner, which moves when a phone's page is zoomed or panned. */
async function readWhileStill<Result>(
  root: HTMLElement,
  read: (root: HTMLElement) => Promise<Result>,
): Promise<Result> {
  const before = root.getBoundingClientRect();
  const result = await read(root);
  const after = root.getBoundingClientRect();
  return before.x === after.x && before.y === after.y ? result : readWhileStill(root, read);
}
