// A browser's tab, with the part of Playwright's `Page` that makes sense without a browser.

import { readFileSync } from "node:fs";
import { appUrl } from "../browser/page";
import { Locator, pause } from "./locator";
import { openWindow } from "./window";

/** jsdom gives a file no storage, so pages have this address in place of their own. Nothing is fetched from it. */
const ADDRESS = "http://localhost/";

const FOCUSABLE = "a[href], button, input, select, summary, textarea, [tabindex]";

/** The classes that ivya expects to find as globals. */
const DOM_CLASSES = ["Element", "HTMLFormElement", "HTMLInputElement", "Node"];

/** The app's script is deferred, which jsdom would ignore. */
const appPage = () =>
  readFileSync(new URL(appUrl), "utf8").replace(/(<script.*<\/script>)(.*)(?=<\/body>)/s, "$2$1");

export class Tab extends Locator {
  window;
  readonly errors: string[] = [];
  /** The modal dialogs that are open, with the topmost last. */
  readonly modals = [];
  /** The element under the pointer. */
  pointed;
  /** The one media query that matches. */
  media = "";
  #pressed;
  #html: string | undefined;
  #storage = {};
  readonly #initScripts = [];

  constructor() {
    super(undefined);
    Object.assign(this, { page: this });
  }

  /** Opens an address of the app. As in a browser, a change of the fragment alone does not load the page again. */
  async goto(address: string) {
    const url = address.replace(appUrl, ADDRESS);
    if (url === "about:blank") await this.close();
    else if (this.#html === appPage() && url.includes("#")) await this.#followFragment(url);
    else await this.#load(appPage(), url);
  }

  /** Opens a page of somebody's own. */
  async setContent(html: string) {
    await this.#load(html, ADDRESS);
  }

  async reload() {
    const { history, location } = this.window;
    await this.#load(this.#html, location.href, { type: "reload", state: history.state });
  }

  async close() {
    if (!this.window) return;
    const { window } = this;
    window.dispatchEvent(new window.Event("pagehide"));
    this.#storage = {
      localStorage: { ...window.localStorage },
      sessionStorage: { ...window.sessionStorage },
    };
    // The elements draw once more as they leave, and need their document for that.
    window.document.body.replaceChildren();
    await pause();
    window.close();
    this.window = this.#html = undefined;
    this.modals.length = 0;
  }

  url(): string {
    return this.window.location.href;
  }

  /** Makes a function anew in the page, so that it sees the page's globals. */
  inside(action) {
    return this.window.eval(`(${action})`);
  }

  async evaluate(action, argument?) {
    const result = await (typeof action === "string"
      ? this.window.eval(action)
      : this.inside(action)(argument));
    await pause();
    return result;
  }

  /** Runs a function in each page from now on, before the page's own scripts. */
  async addInitScript(action, argument?) {
    this.#initScripts.push(() => this.inside(action)(argument));
  }

  readonly clock = {
    /** Stops the date in each page from now on. Timers still run. */
    setFixedTime: (time: number) =>
      this.addInitScript((now) => Object.assign(Date, { now: () => now }), time),
  };

  async emulateMedia({ reducedMotion }) {
    this.media = `(prefers-reduced-motion: ${reducedMotion})`;
  }

  isBehindDialog(element): boolean {
    const dialog = this.modals.at(-1);
    let node = element;
    while (node && node !== dialog) node = node.parentNode ?? node.host;
    return dialog !== undefined && !node;
  }

  /** Sends plain events, and lets the page draw what follows from them. */
  async send(target, ...types: string[]) {
    for (const type of types) {
      target.dispatchEvent(new this.window.Event(type, { bubbles: true, composed: type === "input" }));
    }
    await pause();
  }

  readonly mouse = {
    moveTo: async (element) => {
      this.pointed = element;
      this.#point("pointermove");
    },
    down: async () => {
      this.#pressed = this.pointed;
      this.#point("pointerdown");
      this.pointed.closest(FOCUSABLE)?.focus();
    },
    up: async () => {
      const isClick = this.#pressed === this.pointed;
      this.#pressed = undefined;
      this.#point("pointerup");
      if (isClick) this.#point("click");
      await pause();
    },
  };

  readonly keyboard = {
    /** Presses a key, such as `End` or `Control+z`, where the focus is. */
    press: async (keys: string) => {
      const key = keys.replace("Control+", "");
      const target = this.#focused();
      const options = { key, ctrlKey: key !== keys, bubbles: true, cancelable: true, composed: true };
      if (target.dispatchEvent(new this.window.KeyboardEvent("keydown", options))) {
        if (key === "Escape") this.modals.at(-1)?.close();
        if (key === "Enter" && target.localName === "input") await this.send(target, "change");
      }
      target.dispatchEvent(new this.window.KeyboardEvent("keyup", options));
      await pause();
    },
  };

  #focused() {
    let element = this.window.document.activeElement;
    while (element.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
    return element;
  }

  #point(type: string) {
    const { left, top, width, height } = this.pointed.getBoundingClientRect();
    const event = new this.window.PointerEvent(type, {
      clientX: left + width / 2,
      clientY: top + height / 2,
      buttons: this.#pressed ? 1 : 0,
      detail: type === "click" ? 1 : 0,
      pointerType: "mouse",
      isPrimary: true,
      bubbles: true,
      cancelable: true,
      composed: true,
    });
    this.pointed.dispatchEvent(event);
  }

  async #followFragment(url: string) {
    // A browser sends this event at once. jsdom would wait, and the app could rewrite the address meanwhile.
    this.window.history.pushState(null, "", url);
    this.window.dispatchEvent(new this.window.PopStateEvent("popstate"));
    await pause();
  }

  async #load(html: string, url: string, { type = "navigate", state = null } = {}) {
    await this.close();
    this.#html = html;
    openWindow(html, url, this, (window) => {
      this.window = window;
      for (const name of DOM_CLASSES) globalThis[name] = window[name];
      for (const [name, items] of Object.entries(this.#storage)) Object.assign(window[name], items);
      window.history.replaceState(state, "");
      window.performance.getEntriesByType = () => [{ type }];
      for (const run of this.#initScripts) run();
    });
  }
}
