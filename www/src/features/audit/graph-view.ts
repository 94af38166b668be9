/** Audit on a graph, where every flaw in h can be marked and listed. */

import type { TemplateResult } from "lit";
import { html, nothing } from "lit";
import type { Context, FigureParts, Layout, View } from "../../core/view";
import { EMPTY_LAYOUT } from "../../core/view";
import type { Scope } from "../../engine/scope";
import { type Control, Task } from "../../engine/task";
import type { Graph, HeuristicName } from "../../engine/types";
import type { Lang } from "../../i18n/table";
import { hasEstimates, pathName } from "../../kinds/graph/graph";
import { graphThumbnail } from "../../kinds/graph/picture/picture";
import type { NodeMark } from "../../kinds/graph/picture/scene";
import { graphPicture } from "../../kinds/graph/picture/stops";
import { graphWords } from "../../kinds/graph/words";
import { givenTitle } from "../../kinds/heading";
import type { Content } from "../../ui/controls";
import { legend } from "../../ui/legend";
import type { Picture } from "../../ui/picture/picture";
import type { Pictured } from "../../ui/picture/pictured";
import { note } from "../../ui/status";
import { searchWords } from "../strategy/words";
import { auditCard } from "./cards";
import type { Property } from "./findings";
import { PROPERTIES } from "./findings";
import type { GraphFinding, Misled } from "./graph-finding";
import { estimateAt, examineGraph, flawsTold } from "./graph-finding";
import { graphAuditWords } from "./graph-words";
import { auditProgress } from "./progress";
import { auditWords } from "./words";

function flawedGraph(finding: GraphFinding, lang: Lang): TemplateResult {
  const { graph, heuristic, flaws } = finding;
  const words = graphAuditWords[lang];
  const markOf = (node: number): [number, NodeMark] => [
    node,
    {
      kind: "wrong",
      tag: `${estimateAt(finding, node)} > ${flaws.trueCosts[node]}`,
      remark: words.tooHighMark,
    },
  ];
  const ways = [{ moves: flaws.inconsistencies, kind: "wrong", remark: words.fallsMark }] as const;
  const scene = {
    graph,
    marks: new Map(flaws.overestimates.map(markOf)),
    ways,
    showsH: heuristic === "given",
  };
  return graphPicture(scene, graphWords[lang].graph, lang);
}

function summaryOf(finding: GraphFinding, lang: Lang): string {
  const told = flawsTold(finding, lang);
  return PROPERTIES.map(
    (property) => auditWords[lang][property][told[property].length > 0 ? "refuted" : "proved"],
  ).join(" · ");
}

function misledCard(graph: Graph, { strategy, found, cheapest }: Misled, lang: Lang): TemplateResult {
  const words = graphAuditWords[lang];
  const headline = strategy.noReopen ? words.misledWithoutReopening : words.misled;
  const ways = [
    { moves: found.moves, kind: "made" },
    { moves: cheapest.moves, kind: "best" },
  ] as const;
  const both = html`<div class="example">${graphThumbnail({ graph, ways }, headline)}<p class="finding">
    ${legend(["way", words.returns(pathName(graph, found.moves), found.cost)], ["way best", words.cheapest(pathName(graph, cheapest.moves), cheapest.cost)])}</p></div>`;
  return auditCard("unproved", headline, headline, "", both);
}

function cards(finding: GraphFinding, lang: Lang): TemplateResult {
  const { graph, misled } = finding;
  const words = graphAuditWords[lang];
  const told = flawsTold(finding, lang);
  const card = (property: Property, meaning: string, holds: string): TemplateResult => {
    const names = auditWords[lang][property];
    const flaws = told[property];
    if (flaws.length === 0)
      return auditCard("proved", names.proved, names.proved, meaning, html`<p class="finding">${holds}</p>`);
    const list = html`<ul class="flaws" tabindex=${flaws.length > 2 ? 0 : nothing}>${flaws.map((flaw) => html`<li>${flaw}</li>`)}</ul>`;
    return auditCard("refuted", names.proved, names.refuted, meaning, list);
  };
  return html`${hasEstimates(graph) ? nothing : note(words.noEstimates)}
    ${card("overestimate", words.admissible, words.everyNode(graph.nodes.length))}
    ${card("inconsistency", words.consistent, words.everyEdge)}${misled && misledCard(graph, misled, lang)}`;
}

function report(finding: GraphFinding, lang: Lang): TemplateResult {
  return html`<div class="audit on-graph">
    <div class="audit-main">${flawedGraph(finding, lang)}</div><div class="audit-side" tabindex="0">${cards(finding, lang)}</div>
  </div>`;
}

export class GraphAuditor implements View, Pictured {
  readonly #task: Task<GraphFinding>;

  constructor(
    private readonly context: Context,
    scope: Scope,
    private readonly graph: Graph,
    private readonly heuristic: HeuristicName,
  ) {
    this.#task = new Task(scope);
    this.#start();
  }

  sync(): void {
    const { announcer, language } = this.context;
    const finding = this.#task.value;
    announcer.follow(this, finding, () => finding && summaryOf(finding, language));
  }

  async picture(lang: Lang, control: Control): Promise<Picture> {
    const finding = this.#task.value ?? (await this.#examine(control));
    const subtitle = `${auditWords[lang].name} · ${searchWords[lang].heuristics[this.heuristic]}`;
    return { title: givenTitle(finding.graph, lang), subtitle, body: report(finding, lang), lang };
  }

  render(): Layout {
    const { language } = this.context;
    const finding = this.#task.value;
    return {
      ...EMPTY_LAYOUT,
      wide: true,
      stage: finding ? report(finding, language) : this.#progress(),
    };
  }

  figure(): FigureParts {
    const { language } = this.context;
    const finding = this.#task.value;
    return {
      picture: finding ? flawedGraph(finding, language) : nothing,
      sentence: finding ? summaryOf(finding, language) : this.#progress(),
      controls: nothing,
    };
  }

  #examine(control: Control): Promise<GraphFinding> {
    return examineGraph({ text: this.context.puzzle.text, board: this.graph }, this.heuristic, control);
  }

  #start(): void {
    void this.#task.start((control) => this.#examine(control));
  }

  #progress(): Content {
    return auditProgress(this.#task, this.context.language, () => this.#start());
  }
}
