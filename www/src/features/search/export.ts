import { nothing, render, svg } from "lit";
import { propertiesOf, type Strategy, shownSearch } from "../../engine/catalogue";
import { run } from "../../engine/client";
import { THE_END } from "../../engine/steps";
import type { Control } from "../../engine/task";
import type { Frame, Options } from "../../engine/types";
import { commonWords } from "../../i18n/common";
import { type Lang, number } from "../../i18n/table";
import { titleOf } from "../../kinds/grid/heading";
import type { Puzzle } from "../../kinds/grid/line";
import { still } from "../../kinds/grid/picture/scene";
import {
  boardDrawing,
  captioned,
  column,
  type Drawing,
  label,
  MAZE_SIZE,
  narrated,
  type Picture,
  paragraph,
  row,
  titled,
} from "../../ui/picture/drawing";
import { exportWords } from "../../ui/picture/words";
import { strategyName } from "../strategy/name";
import { searchWords } from "../strategy/words";
import { floodKey } from "./picture/flood-export";
import { floodScene, numbersKey } from "./picture/flooded";
import { currentScene } from "./picture/panel";
import { sentence } from "./picture/sentence";
import { shareSum } from "./picture/shares";
import { rounded, type SearchStep, wasNeedless } from "./picture/step";
import { searchTree } from "./picture/tree";

const WIDTH = 720;
const TALLEST = 330;
const MOST_LABELLED = 14;
/** A search that has not ended after this long is pictured where it is. */
const PATIENCE_MS = 3000;
const FIRST_STRIDE = 10_000;

interface Bar {
  readonly name: string;
  readonly found: number;
  readonly taken: number;
  readonly kind?: string;
}

function chart(caption: string, bars: readonly Bar[]): Drawing {
  const most = bars.reduce((high, { found }) => Math.max(high, found), 1);
  const pitch = Math.min(WIDTH / bars.length, 120);
  const floor = TALLEST + 24;
  const every = Math.ceil(bars.length / MOST_LABELLED);
  const tall = (value: number): number => value && Math.max((TALLEST * value) / most, 2);
  const block = (value: number, kind: string) =>
    svg`<rect class="quantity ${kind}" x=${-0.43 * pitch} y=${-tall(value)} width=${0.86 * pitch} height=${tall(value)} />`;
  const count = (value: number): string =>
    value < 1e4 ? number(value) : value.toLocaleString("en", { notation: "compact" });
  const content = svg`${bars.map(
    (
      { name, found, taken, kind = "" },
      index,
    ) => svg`<g transform="translate(${(index + 0.5) * pitch} ${floor})">
      ${block(found, `${kind} pale`)}${block(taken, kind)}${
        index % every === 0
          ? svg`<text class="ink" y=${-tall(found) - 12} font-size="16">${count(found)}</text>
            <text class="soft" y="16" font-size="16">${name}</text>`
          : nothing
      }</g>`,
  )}`;
  return column([paragraph(caption, 17, WIDTH, "soft"), { width: WIDTH, height: floor + 28, content }], 8);
}

function tree(view: SearchStep): Drawing | undefined {
  const holder = document.createElement("div");
  render(searchTree(view), holder);
  const drawn = holder.querySelector("svg");
  if (!drawn) return undefined;
  const { x, y, width, height } = drawn.viewBox.baseVal;
  const words = searchWords[view.lang];
  const key = [words.tree, propertiesOf(view.algorithm).informed && "g + h = f", `① ${words.order}`];
  const content = svg`<g transform="translate(${-x} ${-y})">${[...drawn.children]}</g>`;
  const caption = paragraph(key.filter(Boolean).join(" · "), 17, Math.max(width, 400), "soft");
  return column([caption, { width, height, content }], 8);
}

function summary({ algorithm, frame, lang }: SearchStep): Drawing {
  const words = searchWords[lang];
  const key = exportWords[lang];
  if (propertiesOf(algorithm).deepens) {
    const bars = frame.iterations.map(({ bound, taken }) => ({ name: rounded(bound), found: taken, taken }));
    return chart(key.iterations, bars);
  }
  const side = (name: "start" | "goal", kind: string): Bar[] => {
    const { found, taken } = frame.layers[name];
    return found.map((count, layer) => ({ name: `${layer}`, found: count, taken: taken[layer] ?? 0, kind }));
  };
  const bars = [...side("start", ""), ...side("goal", "backward").reverse()];
  return chart(`${words.layers} · ${key.shades}`, bars);
}

function positionAndSearch(view: SearchStep): Drawing {
  const { board, lang } = view;
  const shares = shareSum(view);
  const boards = [
    captioned(currentScene(view), 280, searchWords[lang].current),
    ...(shares ? [paragraph(shares, 16, 280, "soft")] : []),
    captioned(still(board, board.goal), 130, commonWords[lang].goal),
  ];
  const search = wasNeedless(view)
    ? paragraph(searchWords[lang].needless, 17, WIDTH, "soft")
    : (tree(view) ?? summary(view));
  return row([column(boards, 14), search], 36);
}

function flooded(view: SearchStep): Drawing {
  const figures = numbersKey(view);
  const key = [floodKey([view], view.lang), ...(figures ? [label(figures, 15, "soft")] : [])];
  return column([boardDrawing(floodScene(view), MAZE_SIZE), ...key], 10);
}

async function frameAt(puzzle: string, options: Options, step: number, control: Control): Promise<Frame> {
  const [frame] = (await run("trace", { puzzle, options, step, count: 1, finish: false }, control)).frames;
  if (!frame) throw new Error("The trace is empty.");
  return frame;
}

/** The engine keeps the search between requests, so each stride goes on from the last. */
async function lastFrame(puzzle: string, options: Options, control: Control): Promise<Frame> {
  const deadline = performance.now() + PATIENCE_MS;
  for (let step = FIRST_STRIDE; ; step = Math.min(2 * step, THE_END)) {
    const frame = await frameAt(puzzle, options, step, control);
    if (frame.answer || step === THE_END || performance.now() > deadline) return frame;
  }
}

/** One search at a step or, with none, as far as it gets. Throws a `Fault` if the engine cannot trace it. */
export async function stepsPicture(
  { board, text }: Puzzle,
  strategy: Strategy,
  step: number | undefined,
  lang: Lang,
  control: Control,
): Promise<Picture> {
  const frame = await (step === undefined
    ? lastFrame(text, strategy, control)
    : frameAt(text, strategy, step, control));
  const { algorithm, heuristic, weight = 1 } = shownSearch(strategy);
  const view = { ...strategy, board, algorithm, heuristic, weight, frame, furthest: frame, lang };
  const body = frame.flood ? flooded(view) : positionAndSearch(view);
  const facts = `${strategyName(strategy, lang)} · ${exportWords[lang].step(frame.step)}`;
  return titled(titleOf(board, lang), facts, narrated(sentence(view), body), lang);
}
