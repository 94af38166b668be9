// Runs the built scripts of dist/ in jsdom. Everything that stands in for a part of a browser is here.
//
// jsdom has no layout, style sheets, canvas or workers. So the engine takes its turns on the calling
// thread, and only markup hides an element: `hidden`, or a closed `<dialog>` or `<details>`.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";
import { JSDOM, VirtualConsole } from "jsdom";
import { dist } from "../../scripts/shell.mjs";

/** The side of a board's cell, in pixels. */
const CELL = 100;

const scripts = new Map<string, Script>();
let wasm: Promise<WebAssembly.Module> | undefined;

/** A script is parsed once, and then run afresh in each window. */
function built(name: string): Script {
  if (!scripts.has(name)) {
    scripts.set(name, new Script(readFileSync(join(dist, name), "utf8"), { filename: name }));
  }
  return scripts.get(name);
}

function addEngineSupport(window) {
  Object.assign(window, { DecompressionStream, ReadableStream, Response, TextDecoder, TextEncoder });
  window.structuredClone = structuredClone;
  // A search that never ends must stop when its window closes.
  window.setImmediate = (callback) => setImmediate(() => window.document && callback());
  window.eval("WebAssembly").compile = (bytes) => (wasm ??= WebAssembly.compile(bytes));
}

function isHiddenByMarkup(element): boolean {
  const { localName, parentElement: parent } = element;
  if (element.hasAttribute("hidden") || (localName === "dialog" && !element.open)) return true;
  return parent?.localName === "details" && !parent.open && localName !== "summary";
}

export function isShown(element): boolean {
  const parent = element.parentElement ?? element.parentNode?.host;
  return !isHiddenByMarkup(element) && (!parent || isShown(parent));
}

function addStyles(window, tab) {
  const INLINE = /^(a|b|code|em|i|small|span|strong)$/;
  window.getComputedStyle = (element, pseudo) => ({
    display:
      !pseudo && isHiddenByMarkup(element) ? "none" : INLINE.test(element.localName) ? "inline" : "block",
    visibility: "visible",
    content: "none",
  });
  window.matchMedia = (query) => Object.assign(new window.EventTarget(), { matches: query === tab.media });
  // Lit would otherwise add `<style>` elements, which jsdom is slow to parse.
  window.Document.prototype.adoptedStyleSheets = [];
  window.CSSStyleSheet = class {
    replace() {}
    replaceSync() {}
  };
}

/** Only grids and their cells have a size, which is enough to drag a piece. */
function boundsOf(element) {
  const number = (owner, name) => Number(owner.getAttribute(`aria-${name}`));
  const box = (row, column, rows, columns) => ({
    top: row * CELL,
    left: column * CELL,
    height: rows * CELL,
    width: columns * CELL,
  });
  const role = element.getAttribute("role");
  if (role === "grid") return box(0, 0, number(element, "rowcount"), number(element, "colcount"));
  if (role !== "gridcell") return box(0, 0, 0, 0);
  return box(number(element.parentElement, "rowindex") - 1, number(element, "colindex") - 1, 1, 1);
}

function addLayout(window, tab) {
  const ignore = () => {};
  window.scrollTo = ignore;
  Object.assign(window.Element.prototype, {
    getBoundingClientRect() {
      return boundsOf(this);
    },
    getClientRects() {
      return this.isConnected && isShown(this) ? [boundsOf(this)] : [];
    },
    scrollIntoView: ignore,
    scrollTo: ignore,
    setPointerCapture: ignore,
  });
  window.ShadowRoot.prototype.elementFromPoint = () => tab.pointed;
  window.HTMLCanvasElement.prototype.getContext = () => null;
  window.ResizeObserver = class {
    observe() {}
    disconnect() {}
  };
  // Every element is in view.
  window.IntersectionObserver = class {
    constructor(readonly callback) {}
    observe(target) {
      window.setTimeout(() => this.callback([{ target, isIntersecting: true }]));
    }
    disconnect() {}
  };
}

function addDialogs(window, { modals }) {
  Object.assign(window.HTMLDialogElement.prototype, {
    showModal() {
      this.open = true;
      modals.push(this);
      this.querySelector("button")?.focus();
    },
    close() {
      if (!this.open) return;
      this.open = false;
      modals.splice(modals.indexOf(this), 1);
      this.getRootNode().activeElement?.blur();
      window.setTimeout(() => this.dispatchEvent(new window.Event("close")));
    },
  });
}

function addDataTransfer(window) {
  window.DataTransfer = class {
    readonly files = [];
    readonly items = { add: (file) => this.files.push(file) };
    readonly #data = new Map();
    getData = (type) => this.#data.get(type) ?? "";
    setData = (type, text) => this.#data.set(type, text);
  };
  window.ClipboardEvent = window.DragEvent = class extends window.Event {
    constructor(type, { clipboardData, dataTransfer, ...options }) {
      super(type, options);
      Object.assign(this, { clipboardData, dataTransfer });
    }
  };
}

/**
 * Opens a page whose `<script src>` elements name files of dist/.
 * The `tab` holds what outlasts a page: its errors, its preferences and the pointer.
 */
export function openWindow(html: string, url: string, tab, prepare: (window) => void) {
  const virtualConsole = new VirtualConsole();
  virtualConsole.on("error", (...parts) => tab.errors.push(`Console error: ${parts.join(" ")}`));
  virtualConsole.on("jsdomError", (error) => tab.errors.push(`Page error: ${error.cause?.stack ?? error}`));
  const inline = html.replace(/<script src="([\w.]+)"[^>]*>/g, '<script>runBuilt("$1")');
  return new JSDOM(inline, {
    url,
    virtualConsole,
    runScripts: "dangerously",
    pretendToBeVisual: true,
    beforeParse(window) {
      window.runBuilt = (name) => built(name).runInContext(window);
      window.reportError = (error) => tab.errors.push(`Page error: ${error?.stack ?? error}`);
      addEngineSupport(window);
      addStyles(window, tab);
      addLayout(window, tab);
      addDialogs(window, tab);
      addDataTransfer(window);
      prepare(window);
    },
  }).window;
}
