// The part of Playwright's `Locator` that makes sense without a browser, so that a test reads the same
// in both suites. Elements are found by ivya, which is Playwright's own engine for roles and names.

import { getByLabelSelector, getByRoleSelector, getByTextSelector, Ivya } from "ivya";
import { beginAriaCaches, endAriaCaches, getAriaDisabled } from "ivya/utils";
import { isShown } from "./window";

// ivya follows `aria-labelledby` with `CSS.escape`, which Node lacks.
globalThis.CSS ??= { escape: (id: string) => id.replace(/[^\w-]/g, "\\$&") } as typeof CSS;

const ivya = Ivya.create({ browser: "chromium" });

const TIMEOUT = 20_000;

export const pause = (milliseconds = 0) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Asks until the answer is truthy or the time is up, and gives the last answer. */
export async function until(ask, timeout = TIMEOUT) {
  const end = performance.now() + timeout;
  for (let wait = 1; ; wait = Math.min(2 * wait, 50)) {
    const start = performance.now();
    const answer = ask();
    if (answer || start > end) return answer;
    // The engine works on this thread too, so asking must leave it most of the time.
    await pause(Math.max(wait, 3 * (performance.now() - start)));
  }
}

/** All the text of a node, with that of any shadow roots inside it. */
export function textOf(node): string {
  if (node.nodeType === node.TEXT_NODE) return node.data;
  let text = "";
  for (let child = node.firstChild; child; child = child.nextSibling) text += textOf(child);
  return node.shadowRoot ? text + textOf(node.shadowRoot) : text;
}

/** The elements that a selector finds. It looks afresh each time, and its actions wait for their element. */
export class Locator {
  constructor(
    readonly page,
    readonly selector = "",
  ) {}

  locator(selector: string) {
    return new Locator(this.page, this.selector ? `${this.selector} >> ${selector}` : selector);
  }

  getByRole(role: string, options = {}) {
    return this.locator(getByRoleSelector(role, { exact: false, ...options }));
  }

  getByLabel(text: string | RegExp, options = {}) {
    return this.locator(getByLabelSelector(text, { exact: false, ...options }));
  }

  getByText(text: string | RegExp, options = {}) {
    return this.locator(getByTextSelector(text, { exact: false, ...options }));
  }

  filter({ has, hasText }) {
    if (has) return this.locator(`internal:has=${JSON.stringify(has.selector)}`);
    return this.locator(`internal:has-text=${JSON.stringify(hasText)}i`);
  }

  or(other: Locator) {
    return this.locator(`internal:or=${JSON.stringify(other.selector)}`);
  }

  nth(index: number) {
    return this.locator(`nth=${index}`);
  }

  first() {
    return this.nth(0);
  }

  last() {
    return this.nth(-1);
  }

  elements() {
    beginAriaCaches();
    try {
      return ivya.querySelectorAll(ivya.parseSelector(this.selector), this.page.window.document);
    } finally {
      endAriaCaches();
    }
  }

  /** The one element, if it is there now. To find several is a mistake in the test. */
  element() {
    const found = this.elements();
    if (found.length > 1) throw new Error(`${found.length} elements match ${this.selector}`);
    return found[0];
  }

  async #wait(isReady) {
    const element = await until(() => {
      const found = this.element();
      return found && isReady(found) && found;
    });
    if (!element) throw new Error(`Waited in vain for ${this.selector}`);
    return element;
  }

  #attached() {
    return this.#wait(() => true);
  }

  /** A user cannot reach what is hidden, disabled or behind a modal dialog. */
  #usable() {
    return this.#wait((one) => isShown(one) && !getAriaDisabled(one) && !this.page.isBehindDialog(one));
  }

  async waitFor({ state = "visible" } = {}) {
    await (state === "attached" ? this.#attached() : this.#wait(isShown));
  }

  async count() {
    return this.elements().length;
  }

  async evaluate(read, argument?) {
    return this.page.inside(read)(await this.#attached(), argument);
  }

  async evaluateAll(read) {
    return [...this.page.inside(read)(this.elements())];
  }

  async textContent() {
    return (await this.#attached()).textContent;
  }

  async getAttribute(name: string) {
    return (await this.#attached()).getAttribute(name);
  }

  async hover() {
    await this.page.mouse.moveTo(await this.#usable());
  }

  async click() {
    await this.hover();
    await this.page.mouse.down();
    await this.page.mouse.up();
  }

  async dragTo(target: Locator) {
    await this.hover();
    await this.page.mouse.down();
    await target.hover();
    await this.page.mouse.up();
  }

  async check() {
    if (!(await this.#usable()).checked) await this.click();
  }

  async uncheck() {
    if ((await this.#usable()).checked) await this.click();
  }

  async fill(value: string) {
    const field = await this.#usable();
    field.focus();
    field.value = value;
    await this.page.send(field, "input");
  }

  /** Picks an option by its value or its text. */
  async selectOption(wanted) {
    const isWanted = ({ value, text }) => value === wanted || text === (wanted.label ?? wanted);
    const list = await this.#wait((one) => isShown(one) && [...one.options].some(isWanted));
    list.value = [...list.options].find(isWanted).value;
    await this.page.send(list, "input", "change");
  }

  /** Chooses one file in a file input. */
  async setInputFiles({ name, mimeType, buffer }) {
    const input = await this.#attached();
    const { window } = this.page;
    const file = new window.File([new window.Uint8Array(buffer)], name, { type: mimeType });
    Object.defineProperty(input, "files", { value: [file] });
    await this.page.send(input, "input", "change");
  }
}
