import { mdiBackspaceOutline } from "@mdi/js";
import type { TemplateResult } from "lit";
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { Verdict } from "../../../core/answer/verdict";
import { spoken, verdict } from "../../../core/answer/verdict";
import { chooseByLink, showMode } from "../../../core/choosing";
import type { Context, Layout, View } from "../../../core/view";
import type { Strategy } from "../../../engine/catalogue";
import { core } from "../../../engine/core";
import { faultOf } from "../../../engine/fault";
import type { Scope } from "../../../engine/scope";
import { Task } from "../../../engine/task";
import type { Graph, Message } from "../../../engine/types";
import { nameOf, nodeOf } from "../../../kinds/graph/graph";
import type { NodeMark } from "../../../kinds/graph/picture/scene";
import type { Stop } from "../../../kinds/graph/picture/stops";
import { graphPicture } from "../../../kinds/graph/picture/stops";
import { graphWords } from "../../../kinds/graph/words";
import { button } from "../../../ui/controls";
import { consume } from "../../../ui/events";
import { note, problem, taskStatus } from "../../../ui/status";
import { openLab } from "../../search/state";
import { searchStep } from "../../strategy/search-step";
import { searchWords } from "../../strategy/words";
import { clickOf } from "../clicks";
import type { QuizAlgorithm } from "../state";
import { handInOrder, quizOf, restartQuiz, typeOrder } from "../state";
import { quizWords } from "../words";
import type { OrderMark } from "./marking";
import { markOrder, rightOrder } from "./marking";
import { orderRules, orderVerdict } from "./wording";
import { orderWords } from "./words";

/** The exam's question: the student gives the whole order in which a search takes the nodes of a graph. */
export class WholeOrder implements View {
  readonly #marking: Task<OrderMark>;
  /** The right order, once a presenter has asked for it. */
  readonly #shown: Task<string[]>;
  /** The answer that the marking is about. */
  #marked: string | undefined;

  constructor(
    private readonly context: Context,
    scope: Scope,
    private readonly graph: Graph,
    private readonly strategy: Strategy<QuizAlgorithm>,
  ) {
    this.#marking = new Task(scope);
    this.#shown = new Task(scope);
  }

  get #text(): string {
    return quizOf(this.context.state).order ?? "";
  }

  /** The nodes that the answer names, or why it cannot be read. */
  get #read(): { nodes: number[]; trouble?: Message } {
    try {
      return { nodes: this.#text.trim() ? [...core.readNodes(this.context.puzzle.text, this.#text)] : [] };
    } catch (error) {
      return { nodes: [], trouble: faultOf(error) };
    }
  }

  get #names(): string[] {
    return this.#read.nodes.map((node) => nameOf(this.graph, node));
  }

  get #verdict(): Verdict | undefined {
    const { language } = this.context;
    const mark = this.#marking.value;
    const shown = this.#shown.value;
    if (shown) return { kind: "proved", headline: shown.join(", "), detail: "" };
    return mark && orderVerdict(mark, this.#names, this.graph, this.strategy, language);
  }

  /** In class, a click gives the answer, and a click back hides it. */
  key(key: string): boolean | undefined {
    const { state, puzzle } = this.context;
    const delta = clickOf(key, state);
    if (!delta || delta > 0 !== (this.#shown.state.is === "idle")) return undefined;
    if (delta > 0) void this.#shown.start((control) => rightOrder(puzzle.text, this.strategy, control));
    else this.#shown.reset();
    return true;
  }

  sync(): void {
    const { state, puzzle, announcer } = this.context;
    const handedIn = quizOf(state).answered > 0 && !this.#read.trouble ? this.#text : undefined;
    if (handedIn !== this.#marked) {
      this.#marked = handedIn;
      this.#marking.reset();
      if (handedIn !== undefined)
        void this.#marking.start((control) => markOrder(puzzle.text, this.strategy, this.#names, control));
    }
    announcer.follow(this, this.#marking.value, () => this.#verdict && spoken(this.#verdict));
  }

  render(): Layout {
    const { state, language } = this.context;
    const words = orderWords[language];
    const { algorithms } = searchWords[language];
    const told = this.#verdict;
    const { trouble } = this.#read;
    return {
      stage: this.#picture(),
      heading: html`<p class="heading sentence">${words.ask(algorithms[this.strategy.algorithm])}</p>`,
      panel: html`${note(orderRules(this.graph, this.strategy, language))}${this.#field()}
        ${trouble && quizOf(state).answered > 0 ? problem({ ...trouble, line: null }, language) : nothing}
        ${told ? verdict(told) : taskStatus(this.#marking, language)}${this.#buttons()}`,
      bar: nothing,
      asking: true,
      kind: "ordering",
    };
  }

  /** The nodes of the answer are coloured, up to its first mistake. */
  #picture(): TemplateResult {
    const { language } = this.context;
    const { nodes } = this.#read;
    const mark = this.#marking.value;
    const mistake = mark?.is === "wrong" ? mark.at : mark?.is === "overlong" ? mark.count : nodes.length;
    const marks = new Map<number, NodeMark>(
      nodes.slice(0, mistake).map((node) => [node, { kind: "explored", remark: orderWords[language].label }]),
    );
    const [wrong, right] = [nodes[mistake], mark?.is === "wrong" ? mark.frame.current?.cell : undefined];
    if (wrong !== undefined) marks.set(wrong, { kind: "wrong" });
    if (right) marks.set(nodeOf(right), { kind: "current" });
    const press = ({ node, arc }: Stop): void => {
      if (!arc) this.#type(`${this.#text.trimEnd()} ${nameOf(this.graph, node)}`.trimStart());
    };
    const scene = { graph: this.graph, marks, showsH: this.strategy.heuristic === "given" };
    return graphPicture(scene, graphWords[language].graph, language, { input: { press } });
  }

  #field(): TemplateResult {
    const words = orderWords[this.context.language];
    const handIn = (event: KeyboardEvent): void => {
      if (event.key !== "Enter" || event.isComposing) return;
      consume(event);
      this.#handIn();
    };
    const takeBack = (): void => this.#type(this.#names.slice(0, -1).join(" "));
    return html`<div class="order-field">
      <textarea rows="2" aria-label=${words.label} placeholder=${words.hint} spellcheck="false" autocapitalize="off" .value=${live(this.#text)}
        @input=${(event: Event) => this.#type((event.target as HTMLTextAreaElement).value)} @keydown=${handIn}></textarea>
      ${button({ kind: "bare", icon: mdiBackspaceOutline, label: words.back, disabled: this.#names.length === 0, action: takeBack })}
    </div>`;
  }

  #buttons(): TemplateResult {
    const { context } = this;
    const words = quizWords[context.language];
    const mark = this.#marking.value;
    const watch = (): void =>
      context.dispatch(
        chooseByLink("search", this.strategy),
        openLab(undefined),
        showMode("search"),
        searchStep.goTo(mark?.is === "wrong" ? mark.at + 1 : 0),
      );
    const first = mark
      ? { label: words.again, action: () => context.dispatch(restartQuiz) }
      : { label: words.check, disabled: !this.#text.trim(), action: () => this.#handIn() };
    return html`<div class="row">${button({ kind: "primary", ...first })}
      ${mark ? button({ label: orderWords[context.language].watch, action: watch }) : nothing}</div>`;
  }

  #type(text: string): void {
    this.context.dispatch(typeOrder(text));
  }

  #handIn(): void {
    if (this.#text.trim()) this.context.dispatch(handInOrder);
  }
}
