/** Walking a graph by hand: a tap on a neighbour, or Enter on an edge, goes there. */

import type { TemplateResult } from "lit";
import type { Graph } from "../../engine/types";
import type { Lang } from "../../i18n/table";
import type { Controls, GameShown, Playable } from "../kind";
import { gradeSign } from "../legal-move";
import type { LineShown } from "../line";
import { moveWordsOn } from "../move-words";
import { nodeOf } from "./graph";
import { type GraphScene, lineScene } from "./picture/scene";
import { type GraphInput, graphPicture, type Stop } from "./picture/stops";
import { graphWords } from "./words";

export class GraphControls implements Controls, GraphInput {
  readonly style = "edges";
  readonly isHolding = false;

  constructor(private readonly game: Playable<Graph>) {}

  get cursor(): number {
    const { line, step } = this.game;
    return nodeOf(line.after(step).pieces[0]?.cell ?? [0, 0]);
  }

  press({ node, arc }: Stop): void {
    const { game } = this;
    game.stopPlayback();
    const isMeant = (from: number, to: number): boolean =>
      arc ? from === arc.from && to === arc.to : to === node;
    const move = game.legal.find(({ from, to }) => isMeant(nodeOf(from), nodeOf(to)));
    if (move) game.move(move, false);
  }

  release(): void {
    // Nothing is ever picked up.
  }

  key(): boolean {
    return false;
  }

  watching(shown: LineShown, lang: Lang): TemplateResult {
    return this.#picture(lineScene(this.game.board, shown), lang);
  }

  playing({ time, hint }: GameShown, lang: Lang): TemplateResult {
    const { board, line, legal } = this.game;
    const scene = lineScene(board, { line, time });
    const marks = new Map(scene.marks);
    const words = moveWordsOn(board, lang);
    for (const move of scene.walker ? [] : legal) {
      const { change } = move;
      const kind = `${marks.get(nodeOf(move.to))?.kind ?? ""} ${change ?? "movable"}`;
      const remark = [words.target, change && words.change[change]].filter(Boolean).join(", ");
      marks.set(nodeOf(move.to), { kind, tag: change && gradeSign(move, board), remark });
    }
    marks.set(this.cursor, { ...marks.get(this.cursor), remark: graphWords[lang].here });
    const ways = [...(scene.ways ?? []), { moves: hint ? [hint] : [], kind: "hint" } as const];
    return this.#picture({ ...scene, marks, ways }, lang);
  }

  closeUp(): undefined {
    return undefined;
  }

  #picture(scene: GraphScene, lang: Lang): TemplateResult {
    return graphPicture(scene, graphWords[lang].graph, lang, { input: this });
  }
}
