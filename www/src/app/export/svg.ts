/** From a picture to files that need no style sheet, since most programs other than browsers read little CSS. */

import { html, render } from "lit";
import searchBars from "../../features/search/picture/bars.css";
import searchBoards from "../../features/search/picture/boards.css";
import blocks from "../../kinds/grid/picture/blocks.css";
import board from "../../kinds/grid/picture/board.css";
import maze from "../../kinds/grid/picture/maze.css";
import piece from "../../kinds/grid/picture/piece.css";
import { FONT, type Picture, pen } from "../../ui/picture/drawing";
import figureStyles from "../../ui/picture/picture.css";
import theme from "../../ui/theme.css";
import { imageOf } from "./image";

const STROKE = ["stroke-width", "stroke-dasharray", "stroke-linejoin", "stroke-linecap"];
/** The largest canvas that a phone allows is 16 million pixels. */
const MOST_PIXELS = 16e6;

/** A mixed colour computes to `color(srgb …)`, with channels from 0 to 1. */
function rgb(colour: string): string {
  if (!colour.startsWith("color(")) return colour;
  const channels = colour.split(" ").slice(1, 4);
  return `rgb(${channels.map((channel) => Math.round(Number.parseFloat(channel) * 255)).join(", ")})`;
}

/** Characters that XML cannot hold, even as references. */
function xmlText(text: string | null): string {
  return (text ?? "").replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, " ");
}

function plain(source: Element): Element[] {
  const copy = source.cloneNode() as Element;
  const style = getComputedStyle(source);
  const set = (name: string, value: string | number = style.getPropertyValue(name)): void =>
    copy.setAttribute(name, `${value}`.replaceAll("px", ""));
  copy.removeAttribute("class");
  if (style.opacity !== "1") set("opacity");
  if (source.matches("svg, g, title")) {
    if (source.matches("title")) copy.textContent = xmlText(source.textContent);
    copy.append(...[...source.children].flatMap(plain));
    return [copy];
  }
  set("fill", rgb(style.fill));
  if (style.fillOpacity !== "1") set("fill-opacity");
  if (source.matches("text")) {
    const size = Number.parseFloat(style.fontSize) * (Number(style.scale) || 1);
    copy.textContent = xmlText(source.textContent);
    set("font-size", size);
    set("font-weight", Number(style.fontWeight) > 500 ? "bold" : "normal");
    set("text-anchor");
    // Office programs ignore `dominant-baseline` and `paint-order`, so both are worked out here.
    set("y", (Number(source.getAttribute("y")) + size * 0.35).toFixed(1));
  }
  if (style.stroke === "none") return [copy];
  const over = style.paintOrder.startsWith("stroke") ? [copy.cloneNode(true) as Element] : [];
  set("stroke", rgb(style.stroke));
  for (const name of STROKE) set(name);
  return [copy, ...over];
}

export function svgOf({ title, width, height, content }: Picture): Blob {
  const host = document.body.appendChild(Object.assign(document.createElement("div"), { hidden: true }));
  const root = host.attachShadow({ mode: "closed" });
  // A Content Security Policy blocks a `<style>`, but not a sheet that a script has made.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(theme + board + piece + blocks + maze + searchBars + searchBoards + figureStyles);
  root.adoptedStyleSheets = [sheet];
  render(
    html`<div data-theme="light">
      <svg class="picture" width=${width} height=${height} viewBox="0 0 ${width} ${height}" font-family=${FONT}>
        <title .textContent=${title}></title><rect width=${width} height=${height} fill="#fff" />${content}
      </svg></div>`,
    root,
  );
  const copies = [...root.querySelectorAll("div > svg")].flatMap(plain);
  host.remove();
  const text = copies.map((copy) => new XMLSerializer().serializeToString(copy));
  return new Blob(['<?xml version="1.0" encoding="UTF-8"?>\n', ...text], { type: "image/svg+xml" });
}

export async function painted(picture: Picture, scale: number): Promise<CanvasRenderingContext2D> {
  const image = await imageOf(svgOf(picture));
  const context = pen(Math.round(picture.width * scale), Math.round(picture.height * scale));
  context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
  return context;
}

export async function pngOf(picture: Picture): Promise<Blob> {
  const scale = Math.min(2, Math.sqrt(MOST_PIXELS / (picture.width * picture.height)));
  const { canvas } = await painted(picture, scale);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("PNG")))),
  );
}
