// Finds things on a page by their role, name or text, and uses them as a reader would.

import { By, error as errors } from "selenium-webdriver";

/** @typedef {import("selenium-webdriver").WebElement} WebElement */
/** @typedef {keyof typeof CANDIDATES} Role */

const PATIENCE_MS = 60_000;
const POLL_MS = 50;

/** WebDriver can tell an element's role and name, but can't search by them. These selectors narrow the search. */
const CANDIDATES = {
  alert: "[role=alert]",
  button: "button, [role=button]",
  combobox: "select",
  grid: "[role=grid]",
  gridcell: "[role=gridcell]",
  group: "fieldset, [role=group]",
  image: "img, [role=img]",
  textbox: "input, [role=textbox]",
};

/** @type {(role: Role, computed: string) => boolean} */
const hasRole = (role, computed) =>
  // WebKit gives a drop-down the role of a button.
  computed === role || (role === "combobox" && computed === "button");

/** @type {(name: string | RegExp, text: string) => boolean} */
const fits = (name, text) => (typeof name === "string" ? name === text.trim() : name.test(text.trim()));

export class Page {
  /** @type {string[]} */
  #earlierErrors = [];

  /** @param {import("selenium-webdriver").WebDriver} driver */
  constructor(driver) {
    this.driver = driver;
  }

  /**
   * Loads a page afresh, even if only its fragment differs from that of the page on show.
   * @param {string} address
   */
  async goto(address) {
    await this.leave();
    await this.driver.get(address);
  }

  /** Goes to a blank page, and gives the errors of all the pages so far. */
  async leave() {
    this.#earlierErrors.push(...(await this.evaluate(() => window.probe?.errors ?? [])));
    await this.driver.get("about:blank");
    return this.#earlierErrors;
  }

  /**
   * Runs a function in the page. An element crosses as a `WebElement`, in either direction.
   * @template Result
   * @param {(...args: never[]) => Result} work
   * @param {unknown[]} args
   * @returns {Promise<Result extends Element[] ? WebElement[] : Awaited<Result>>}
   */
  evaluate(work, ...args) {
    return this.driver.executeScript(work, ...args);
  }

  /**
   * Repeats an attempt until it gives something. The page may replace an element during an attempt.
   * @template Result
   * @param {string} what
   * @param {() => Promise<Result | undefined | null | false>} attempt
   */
  until(what, attempt) {
    const tolerant = () =>
      attempt().catch((error) => {
        if (!(error instanceof errors.StaleElementReferenceError)) throw error;
      });
    return /** @type {Promise<Result>} */ (
      this.driver.wait(tolerant, PATIENCE_MS, `Gave up waiting for ${what}`, POLL_MS)
    );
  }

  /**
   * The visible elements that a selector matches now.
   * @param {string} selector
   * @param {WebElement} [within]
   */
  all(selector, within) {
    /** @type {(selector: string, root: Element | null) => Element[]} */
    const visible = (selector, root) => probe.query(selector, root ?? document).filter(probe.isVisible);
    return this.evaluate(visible, selector, within ?? null);
  }

  /**
   * Waits for a visible element that has no role to be found by.
   * @param {string} selector
   */
  bySelector(selector) {
    return this.until(selector, async () => (await this.all(selector))[0]);
  }

  /**
   * Waits for a visible element to which the browser itself gives this role and this accessible name.
   * @param {Role} role
   * @param {string | RegExp} name
   * @param {WebElement} [within]
   */
  byRole(role, name, within) {
    return this.until(`the ${role} named ${name}`, async () => {
      for (const element of await this.all(CANDIDATES[role], within)) {
        if (fits(name, await element.getAccessibleName()) && hasRole(role, await element.getAriaRole()))
          return element;
      }
    });
  }

  /**
   * Waits for visible text, and gives the innermost element that holds it.
   * @param {RegExp} pattern
   * @param {string} [selector] That of the elements which may hold it.
   */
  byText(pattern, selector = "*") {
    /** @type {(source: string, selector: string) => Element[]} */
    const innermost = (source, selector) => {
      const holders = probe
        .query(selector)
        .filter((one) => new RegExp(source).test(one.textContent.replace(/\s+/g, " ").trim()));
      return holders
        .filter((one) => !holders.some((other) => other !== one && one.contains(other)))
        .filter(probe.isVisible);
    };
    return this.until(
      `the text ${pattern}`,
      async () => (await this.evaluate(innermost, pattern.source, selector))[0],
    );
  }

  /**
   * Clicks with the pointer, so whatever lies on top at that place gets the click.
   * @param {WebElement} element
   */
  async click(element) {
    await this.evaluate((/** @type {Element} */ one) => one.scrollIntoView({ block: "nearest" }), element);
    await this.driver
      .actions({ async: true })
      .move({ origin: element, duration: 0 })
      .press()
      .release()
      .perform();
  }

  /** @type {(name: string, within?: WebElement) => Promise<void>} */
  async press(name, within) {
    await this.click(await this.byRole("button", name, within));
  }

  /** @type {(name: string, value: string) => Promise<void>} */
  async choose(name, value) {
    const select = await this.byRole("combobox", new RegExp(`^${name}`));
    await select.findElement(By.css(`option[value="${value}"]`)).click();
  }

  /** Waits for the page to hand the user a file. */
  async download() {
    const { name, address } = await this.until("a download", () =>
      this.evaluate(() => probe.downloads.shift()),
    );
    /** @param {string} address */
    const asDataUrl = async (address) => {
      const reader = new FileReader();
      reader.readAsDataURL(await (await fetch(address)).blob());
      await new Promise((resolve) => reader.addEventListener("loadend", resolve));
      return `${reader.result}`;
    };
    const [, base64 = ""] = (await this.evaluate(asDataUrl, address)).split(";base64,");
    return { name, bytes: Buffer.from(base64, "base64") };
  }
}
