// `test` and `expect` for the tests without a browser. They work as those of tests/browser do: a test is
// given a `page`, an assertion about a locator waits until it holds, and an error in the page fails the test.

import { getAriaDisabled, getElementAccessibleName } from "ivya/utils";
import { test as base, expect } from "vitest";
import { hostPage } from "../browser/page";
import { textOf, until } from "./locator";
import { Tab } from "./tab";
import { isShown } from "./window";

export { expect };

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern.
  page: async ({}, use) => {
    const page = new Tab();
    await use(page);
    await page.close();
    expect(page.errors).toEqual([]);
  },

  /** Opens a page of somebody's own, with this body. */
  host: ({ page }, use) => use((body: string) => page.setContent(hostPage(body))),
});

const tidy = (text: string) => text.replace(/\s+/g, " ").trim();

const equals = (actual, wanted) => (wanted instanceof RegExp ? wanted.test(actual) : actual === wanted);
const isText = (text, wanted) => equals(wanted instanceof RegExp ? text : tidy(text), wanted);
const hasText = (text, wanted) =>
  wanted instanceof RegExp ? wanted.test(text) : tidy(text).includes(wanted);

/**
 * A matcher that waits until `matches` accepts what `read` gives. Where there is no element `read` gives
 * `undefined`, and that satisfies neither the matcher nor its negation.
 */
const waiting = (read, matches = equals) =>
  async function (subject, wanted, { timeout } = {}) {
    let actual: unknown;
    const holds = await until(() => {
      actual = read(subject, wanted);
      return actual !== undefined && matches(actual, wanted) !== Boolean(this.isNot);
    }, timeout);
    const { printExpected, printReceived } = this.utils;
    const expected = `${this.isNot ? "not " : ""}${printExpected(wanted)}`;
    return {
      pass: holds !== Boolean(this.isNot),
      message: () => `${subject.selector}\nExpected: ${expected}\nReceived: ${printReceived(actual)}`,
    };
  };

const ofElement = (read) => (locator) => {
  const element = locator.element();
  return element && read(element);
};

/** A matcher that is given no value, so its options come first. */
const holding = (read) =>
  function (locator, options) {
    return waiting(read).call(this, locator, true, options);
  };

const state = (read) => holding(ofElement(read));

/** A list of texts is compared with all of a locator's elements, in order. */
const texts = (matches) =>
  waiting(
    (locator, wanted) =>
      Array.isArray(wanted) ? locator.elements().map(textOf) : ofElement(textOf)(locator),
    (actual, wanted) =>
      Array.isArray(wanted)
        ? actual.length === wanted.length && actual.every((text, index) => matches(text, wanted[index]))
        : matches(actual, wanted),
  );

/** A matcher that is given a name, and then the value that the element must have under that name. */
const named = (read) =>
  function (locator, name, wanted) {
    return waiting(ofElement((element) => read(element, name))).call(this, locator, wanted);
  };

expect.extend({
  toBeChecked: state((element) => element.checked),
  toBeDisabled: state(getAriaDisabled),
  toBeEnabled: state((element) => !getAriaDisabled(element)),
  toBeHidden: holding((locator) => !locator.elements().some(isShown)),
  toBeVisible: state(isShown),
  toContainText: texts(hasText),
  toHaveAccessibleName: waiting(ofElement((element) => getElementAccessibleName(element, false))),
  toHaveAttribute: named((element, name) => element.getAttribute(name)),
  toHaveCount: waiting((locator) => locator.elements().length),
  toHaveJSProperty: named((element, name) => element[name]),
  toHaveText: texts(isText),
  toHaveURL: waiting((page) => page.url()),
  toHaveValue: waiting(ofElement((element) => element.value)),
});
