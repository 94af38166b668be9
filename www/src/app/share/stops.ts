import { mdiAutoFix, mdiPlus } from "@mdi/js";
import type { TemplateResult } from "lit";
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { solveMethod } from "../../core/answer/method";
import { readStops, writeStops } from "../../core/playhead/stops";
import { authorSettings } from "../../core/shown";
import type { Session } from "../../element/session";
import { shownSearch } from "../../engine/catalogue";
import { Scope } from "../../engine/scope";
import type { Control } from "../../engine/task";
import { Task } from "../../engine/task";
import type { Options } from "../../engine/types";
import { Lineup } from "../../features/compare/lineup";
import { pickedMethod } from "../../features/strategy/state";
import type { Lang } from "../../i18n/table";
import { button } from "../../ui/controls";
import { alert } from "../../ui/status";
import { solutionOf } from "../export/best-solution";
import { searchStops, solutionStops } from "./stop-proposals";
import { stopWords } from "./words";

/** What has steps: the solution, the search that Search shows, or the searches that Compare shows. */
export type Stepped = "solution" | "search" | "compare";

function searchesOf(session: Session, subject: Stepped): Options[] {
  if (subject === "compare") return new Lineup(session).sideBySide.map(({ strategy }) => strategy);
  return [pickedMethod(session.state, "search")];
}

async function proposal(session: Session, subject: Stepped, control: Control): Promise<number[]> {
  if (subject !== "solution")
    return searchStops(session.puzzle.text, searchesOf(session, subject).map(shownSearch), control);
  const solution = await solutionOf({ session, lang: session.language, control });
  return typeof solution === "string" ? [] : solutionStops(solution);
}

/** The stops that a teacher picks for one solution or search, and those that Fewest proposes. */
export class Stops {
  readonly #proposal: Task<number[]>;

  constructor(
    private text: string,
    private readonly propose: (control: Control) => Promise<number[]>,
    private readonly changed: () => void,
  ) {
    this.#proposal = new Task(new Scope(changed));
  }

  /** The stops in the field. There are none while it is empty, or cannot be read. */
  get picked(): number[] | undefined {
    return readStops(this.text);
  }

  get isMistaken(): boolean {
    return this.text.trim() !== "" && !this.picked;
  }

  /** Stops working out a proposal, until the field is shown again. */
  cancel(): void {
    this.#proposal.cancel();
  }

  /** `whenEmpty` says what an empty field means. `stepOnShow` is the step that the teacher is looking at, if there is one. */
  field(lang: Lang, whenEmpty: string, stepOnShow?: () => number): TemplateResult {
    const words = stopWords[lang];
    if (["idle", "cancelled"].includes(this.#proposal.state.is)) void this.#proposal.start(this.propose);
    const proposed = writeStops(this.#proposal.value ?? []);
    const add = (step: number): void => this.#write(writeStops([...(this.picked ?? []), step]));
    return html`<div class="stops">
      <label class="field"><span>${words.stops} <span class="muted">${words.hint}</span></span>
        <input type="text" placeholder=${whenEmpty} spellcheck="false" autocapitalize="off" .value=${live(this.text)}
          @input=${(event: Event) => this.#write((event.target as HTMLInputElement).value)} /></label>
      ${button({ icon: mdiAutoFix, label: words.propose, hint: proposed, disabled: !proposed, action: () => this.#write(proposed) })}
      ${stepOnShow ? button({ icon: mdiPlus, label: words.add, action: () => add(stepOnShow()) }) : nothing}
      ${this.isMistaken ? alert(words.malformed) : nothing}
    </div>`;
  }

  #write(text: string): void {
    this.text = text;
    this.changed();
  }
}

/** Share's stops. A figure and the files of the same solution or search have the same ones. */
export class StopBook {
  readonly #stops = new Map<string, Stops>();

  constructor(private readonly changed: () => void) {}

  cancel(): void {
    for (const stops of this.#stops.values()) stops.cancel();
  }

  /** The stops of a solution or a search. They begin as those of the link that is open. */
  of(session: Session, subject: Stepped): Stops {
    const { state, puzzle } = session;
    const key = JSON.stringify([
      puzzle.text,
      subject === "solution" ? solveMethod(state) : searchesOf(session, subject),
    ]);
    const isOnShow = (subject !== "solution") === (state.mode === "search");
    const stops =
      this.#stops.get(key) ??
      new Stops(
        (isOnShow && authorSettings(state).stops) || "",
        (control) => proposal(session, subject, control),
        this.changed,
      );
    this.#stops.set(key, stops);
    return stops;
  }
}
