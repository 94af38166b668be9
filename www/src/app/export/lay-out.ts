/** Has the browser lay a picture out, with the styles that the screen uses. */

import { adoptStyles, html, nothing, render, type TemplateResult, unsafeCSS } from "lit";
import { iconCredit } from "../../ui/picture/credit";
import type { Picture } from "../../ui/picture/picture";
import pictureCss from "../../ui/picture/picture.css";
import { AppPuzzle } from "../app-puzzle";

const PICTURE_STYLES = unsafeCSS(pictureCss);
const USUAL_WIDTH = 1080;
/** A picture leaves out whatever is there to be operated, including the grid that lies over a board. */
const CONTROLS = "button, input, select, textarea, .field, .menu, [role=grid]";

function page(picture: Picture): TemplateResult {
  const { title, subtitle, sentence, sentenceLines = 1, body, width = USUAL_WIDTH } = picture;
  return html`<div class="exported" data-theme="light" .style=${`--sentence-lines:${sentenceLines}`}>
    <div class="picture-words"><h1>${title}</h1><p class="muted">${subtitle}</p></div>
    ${sentence === undefined ? nothing : html`<p class="picture-words sentence">${sentence}</p>`}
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
  for (const { style } of scrolling) {
    style.cssText += ";overflow:visible;height:auto;max-height:none;contain:none;flex-wrap:wrap";
  }
}

/** Gives `read` the picture's root element. It is in the document only during that call, so it is never seen. */
export function whileLaidOut<Result>(picture: Picture, read: (root: HTMLElement) => Result): Result {
  const host = document.body.appendChild(document.createElement("div"));
  try {
    const shadow = host.attachShadow({ mode: "closed" });
    // A Content Security Policy blocks a `<style>`, but not the sheets that a script adopts.
    adoptStyles(shadow, [...AppPuzzle.elementStyles, PICTURE_STYLES]);
    render(page(picture), shadow);
    const root = shadow.firstElementChild as HTMLElement;
    for (const control of root.querySelectorAll(CONTROLS)) control.remove();
    root.lastElementChild?.append(iconCredit(root, picture.lang) ?? "");
    unroll(root);
    return read(root);
  } finally {
    host.remove();
  }
}
