import { mdiClose, mdiPlus } from "@mdi/js";
import type { TemplateResult } from "lit";
import { html } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Scope } from "../../../../engine/scope.js";
import { Task } from "../../../../engine/task.js";
import type { HeuristicName } from "../../../../engine/types";
import { auditWords } from "../../../../features/audit/words.js";
import { Judge } from "../../../../features/heuristic/judge.js";
import { searchWords } from "../../../../features/strategy/words.js";
import { number } from "../../../../i18n/table";
import type { Lang } from "../../../../i18n/table.js";
import type { Puzzle } from "../../../../kinds/line.js";
import { button, select, toggle } from "../../../../ui/controls.js";
import { taskStatus } from "../../../../ui/status.js";
import { countField, marksField } from "../../fields.js";
import { NOT_BY_HAND } from "../../questions/ask.js";
import { CLAIMS } from "../format/answer.js";
import type { HeuristicAsk, Tier } from "../format/assignment.js";
import { MOST_MARKS, MOST_TIERS } from "../format/assignment.js";
import { FLAWS } from "../marking/audit.js";
import { settingWords } from "./words.js";

interface Measure {
  readonly states: number;
  /** What A* expands with each built-in heuristic, the most first. */
  readonly benchmarks: readonly { readonly heuristic: HeuristicName; readonly expanded: number }[];
}

/** A tier whose count has not been typed yet. */
interface Draft {
  readonly nodes: number | undefined;
  readonly marks: number;
}

const USUAL_TIERS = 3;
const MARKS_A_TIER = 2;

/** A tier for each of a few built-in heuristics that beat h = 0, from the weakest to the strongest that can be written by hand. */
function usualTiers({ benchmarks }: Measure): Tier[] {
  const counts = [
    ...new Set(
      benchmarks.filter(({ heuristic }) => heuristic !== NOT_BY_HAND).map(({ expanded }) => expanded),
    ),
  ];
  const useful = counts.length > 1 ? counts.slice(1) : counts;
  const spread = Array.from(
    { length: USUAL_TIERS },
    (_, index) => useful[Math.round((index * (useful.length - 1)) / (USUAL_TIERS - 1))] ?? 1,
  );
  return [...new Set(spread)].map((nodes, index) => ({
    nodes: Math.max(nodes, 1),
    marks: MARKS_A_TIER * (index + 1),
  }));
}

/** The fields of the question "write a heuristic". */
export class HeuristicForm {
  readonly #measure: Task<Measure>;
  #measured: string | undefined;
  #rules: Pick<HeuristicAsk, "property" | "allowsEstimate">;
  /** The tiers that the teacher has set. Until then, they are proposed from the puzzle. */
  #tiers: readonly Draft[] | undefined;

  constructor(
    ask: HeuristicAsk | undefined,
    private readonly scope: Scope,
  ) {
    this.#measure = new Task(scope);
    this.#rules = { property: ask?.property ?? "admissible", allowsEstimate: ask?.allowsEstimate ?? false };
    this.#tiers = ask?.tiers;
  }

  /** The ask, once the puzzle is known to be small enough to check whole. */
  get ask(): HeuristicAsk | undefined {
    if (!this.#measure.value) return undefined;
    const tiers = this.#drafts.map(({ nodes = 1, marks }) => ({ nodes, marks }));
    return { kind: "heuristic", ...this.#rules, tiers };
  }

  /** What a function must do to earn any marks. */
  get rules(): Pick<HeuristicAsk, "property" | "allowsEstimate"> {
    return this.#rules;
  }

  get #drafts(): readonly Draft[] {
    const measure = this.#measure.value;
    return this.#tiers ?? (measure ? usualTiers(measure) : []);
  }

  /** Counts the puzzle's states, unless that has been done. The tiers of another puzzle would mean nothing. */
  measure({ text }: Puzzle): void {
    if (text === this.#measured) return;
    if (this.#measured !== undefined) this.#tiers = undefined;
    this.#measured = text;
    void this.#measure.start(async (control) => {
      const judge = await Judge.of(text, control);
      return { states: judge.states, benchmarks: await judge.benchmarks(control) };
    });
  }

  render(lang: Lang): TemplateResult {
    const words = settingWords[lang];
    const measure = this.#measure.value;
    if (!measure) return html`${taskStatus(this.#measure, lang, words.measuring)}`;
    const properties = CLAIMS.map((claim) => [claim, auditWords[lang][FLAWS[claim]].proved] as const);
    const counts = measure.benchmarks.map(
      ({ heuristic, expanded }) => `${searchWords[lang].heuristics[heuristic]} ${number(expanded)}`,
    );
    const tiers = this.#drafts;
    const add = (): void =>
      this.#setTiers([...tiers, { nodes: undefined, marks: (tiers.at(-1)?.marks ?? 0) + MARKS_A_TIER }]);
    return html`${select(words.property, properties, this.#rules.property, (property) => this.#setRules({ property }))}
      ${toggle(words.allowsEstimate, this.#rules.allowsEstimate, (allowsEstimate) => this.#setRules({ allowsEstimate }))}
      <p class="muted">${words.benchmarks(measure.states)} ${counts.join(" · ")}</p>
      ${keyed(
        `${this.#measured}${tiers.length}`,
        tiers.map((tier, index) => this.#tier(tier, index, lang)),
      )}
      <p>${button({ kind: "quiet", icon: mdiPlus, label: words.addTier, disabled: tiers.length >= MOST_TIERS, action: add })}</p>`;
  }

  #tier(tier: Draft, index: number, lang: Lang): TemplateResult {
    const words = settingWords[lang];
    const tiers = this.#drafts;
    const change = (part: Partial<Draft>): void =>
      this.#setTiers(tiers.map((one, at) => (at === index ? { ...one, ...part } : one)));
    const remove = (): void => this.#setTiers(tiers.filter((_, at) => at !== index));
    return html`<div class="tier">
      ${countField({ label: words.tierNodes, most: Number.MAX_SAFE_INTEGER, value: tier.nodes }, (nodes) => change({ nodes }))}
      ${marksField(words.marks, MOST_MARKS, tier.marks, (marks) => change({ marks }))}
      ${button({ kind: "bare", icon: mdiClose, label: words.removeTier, disabled: tiers.length === 1, action: remove })}
    </div>`;
  }

  #setTiers(tiers: readonly Draft[]): void {
    this.#tiers = tiers;
    this.scope.changed();
  }

  #setRules(change: Partial<Pick<HeuristicAsk, "property" | "allowsEstimate">>): void {
    this.#rules = { ...this.#rules, ...change };
    this.scope.changed();
  }
}
