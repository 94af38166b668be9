import { mdiDownload } from "@mdi/js";
import { strToU8, zipSync } from "fflate";
import { html, nothing, type TemplateResult } from "lit";
import { Scope } from "../../engine/scope";
import { randomSeed } from "../../engine/seed";
import { Task } from "../../engine/task";
import type { Judge } from "../../engine/types";
import type { Lang } from "../../i18n/table";
import { button, select } from "../../ui/controls";
import { download } from "../../ui/download";
import { alert, note, taskStatus } from "../../ui/status";
import { contestFiles, MOST_BOARDS, type TestFile } from "./contest";
import { teachWords } from "./words";

type Field = keyof typeof teachWords.en.fields;

/** The deep end of each spread lies just past the judge's cap, so that giving up is tested too. */
const DEEPEST: Record<Judge, number> = { toys: 12, knights: 17, uva10422: 12 };

/** Test data for a contest coach. */
export class ContestPanel {
  #judge: Judge = "toys";
  readonly #values: Record<Field, number> = { files: 10, boards: 5, least: 1, most: DEEPEST.toys, traps: 3 };
  readonly #made: Task<{ files: TestFile[]; traps: number }>;

  constructor(private readonly changed: () => void) {
    this.#made = new Task(new Scope(changed));
  }

  /** The fields that apply, with their ranges. The engine refuses a depth that no board has, and names the greatest. */
  get #fields(): [name: Field, least: number, most: number][] {
    const { files, least } = this.#values;
    const own: [Field, number, number] =
      this.#judge === "toys" ? ["traps", 0, files] : ["boards", 1, MOST_BOARDS[this.#judge]];
    return [["files", 1, 50], ["least", 0, 99], ["most", least, 99], own];
  }

  /** Stops the work under way, so that nothing is downloaded later. */
  cancel(): void {
    this.#made.cancel();
  }

  render(lang: Lang): TemplateResult {
    const words = teachWords[lang];
    const fits = (value: number, least: number, most: number): boolean =>
      Number.isInteger(value) && value >= least && value <= most;
    const wrong = this.#fields.find(([name, least, most]) => !fits(this.#values[name], least, most));
    const field = ([name, least, most]: [
      Field,
      number,
      number,
    ]): TemplateResult => html`<label class="field"><span>${words.fields[name]}</span>
      <input type="number" min=${least} max=${most} .value=${`${this.#values[name]}`} @input=${(
        event: Event,
      ) => {
        this.#values[name] = (event.target as HTMLInputElement).valueAsNumber;
        this.changed();
      }} /></label>`;
    return html`<div class="stack">
      <p class="muted">${words.intro}</p>
      <div class="contest-fields">
        ${select(words.judge, Object.entries(words.judges) as [Judge, string][], this.#judge, (judge) => {
          this.#judge = judge;
          this.#values.most = DEEPEST[judge];
          this.#made.reset();
          this.changed();
        })}
        ${this.#fields.map(field)}
      </div>
      ${wrong ? alert(words.range(words.fields[wrong[0]], wrong[1], wrong[2])) : nothing}
      <p>${button({ kind: "primary", icon: mdiDownload, label: words.make, disabled: Boolean(wrong), action: () => this.#make() })}</p>
      ${taskStatus(this.#made, lang, words.making)}${this.#summary(lang)}
    </div>`;
  }

  #summary(lang: Lang): TemplateResult | typeof nothing {
    if (!this.#made.value) return nothing;
    const words = teachWords[lang];
    const { files, traps } = this.#made.value;
    const found = files.filter(({ beatsGreedy }) => beatsGreedy).length;
    return html`${found < traps ? note(words.fewer(found, traps)) : nothing}
      <table class="contest-files"><tr><th>${words.file}</th><th>${words.depths}</th></tr>${files.map(
        ({ lengths, beatsGreedy }, index) =>
          html`<tr><td>${index + 1}.in</td><td>${lengths.join(", ")} ${beatsGreedy ? html`<b>${words.trap}</b>` : nothing}</td></tr>`,
      )}</table>`;
  }

  #make(): void {
    const judge = this.#judge;
    const order = { ...this.#values, judge, seed: randomSeed() };
    void this.#made.start(async (control) => {
      const files = await contestFiles(order, control);
      control.signal.throwIfAborted();
      const entries = files.flatMap(({ input, output }, index) => [
        [`${index + 1}.in`, strToU8(input)],
        [`${index + 1}.out`, strToU8(output)],
      ]);
      download(`${judge}.zip`, new Blob([zipSync(Object.fromEntries(entries))], { type: "application/zip" }));
      return { files, traps: judge === "toys" ? order.traps : 0 };
    });
  }
}
