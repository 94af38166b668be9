// WebKit's driver can neither listen to a page nor take a download, so each page keeps a record for the tests.

/** This runs in the page, before the page's own scripts. */
function installProbe() {
  /** @type {Probe} */
  const probe = {
    errors: [],
    workerAnswered: false,
    downloads: [],
    query: (selector, root = document) => [
      ...root.querySelectorAll(selector),
      ...[...root.querySelectorAll("*")].flatMap(({ shadowRoot }) =>
        shadowRoot ? probe.query(selector, shadowRoot) : [],
      ),
    ],
    // Text that is only for screen readers lies in a box of one pixel.
    isVisible: (element) =>
      element.getBoundingClientRect().width > 1 && getComputedStyle(element).visibility === "visible",
  };
  window.probe = probe;

  addEventListener("error", ({ message }) => probe.errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => probe.errors.push(`${reason}`));
  const logError = console.error;
  console.error = (...parts) => {
    probe.errors.push(parts.join(" "));
    logError(...parts);
  };

  window.Worker = class extends Worker {
    /** @param {ConstructorParameters<typeof Worker>} args */
    constructor(...args) {
      super(...args);
      this.addEventListener("message", ({ data }) => {
        if (data.type === "done") probe.workerAnswered = true;
      });
    }
  };

  HTMLAnchorElement.prototype.click = function () {
    if (this.download) probe.downloads.push({ name: this.download, address: this.href });
    else HTMLElement.prototype.click.call(this);
  };
}

export const PROBE = `<script>(${installProbe})()</script>`;
