import { html, type TemplateResult } from "lit";
import { button } from "./controls";

/** A row of buttons, one of which is chosen. At first that is the first. */
export class Tabs<Name extends string> {
  #chosen: Name;

  constructor(
    private readonly names: readonly [Name, ...Name[]],
    private readonly changed: () => void,
  ) {
    [this.#chosen] = names;
  }

  get chosen(): Name {
    return this.#chosen;
  }

  render(labels: Readonly<Record<Name, string>>): TemplateResult {
    return html`${this.names.map((name) =>
      button({
        kind: "quiet",
        label: labels[name],
        pressed: name === this.#chosen,
        action: () => this.choose(name),
      }),
    )}`;
  }

  choose(name: Name): void {
    this.#chosen = name;
    this.changed();
  }
}
