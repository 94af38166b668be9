import { isSecret } from "../../core/answer/secrecy";
import { secrecyWords } from "../../core/answer/secrecy-words";
import type { AnyBoard } from "../../engine/types";
import { hasGrid } from "../../kinds/index";
import type { exportWords } from "../../ui/picture/words";
import { dotFile, graphFile, searchedGraphFile, tableFile, treeFile } from "./graph-files";
import { movesFile } from "./move-list";
import type { Order, Outcome } from "./order";
import { offlinePage } from "./page";
import { beamerZip, mapGif, powerPointFile, stepsGif } from "./slides";
import { boardImage, mapImage, searchImage, solutionImage } from "./stills";

/** Every file that Export can make. */

interface Offer {
  readonly subject: Subject;
  readonly format: Format;
  readonly make: (order: Order) => Promise<Outcome>;
  /** The only puzzles that have this file. */
  readonly only?: "grids" | "graphs";
}

export const SUBJECTS = ["slides", "board", "solution", "search", "map", "latex", "page"] as const;
export type Subject = (typeof SUBJECTS)[number];
export type Format = keyof (typeof exportWords)["en"]["formats"];

export const OFFERS: readonly Offer[] = [
  { subject: "slides", format: "pptx", make: powerPointFile },
  { subject: "slides", format: "zip", make: beamerZip },
  { subject: "slides", format: "gif", make: stepsGif },
  { subject: "board", format: "svg", make: (order) => boardImage("svg", order) },
  { subject: "board", format: "png", make: (order) => boardImage("png", order) },
  { subject: "board", format: "tikz", make: graphFile, only: "graphs" },
  { subject: "board", format: "dot", make: dotFile, only: "graphs" },
  { subject: "solution", format: "svg", make: (order) => solutionImage("svg", order) },
  { subject: "solution", format: "png", make: (order) => solutionImage("png", order) },
  { subject: "solution", format: "txt", make: movesFile },
  { subject: "search", format: "svg", make: (order) => searchImage("svg", order) },
  { subject: "search", format: "png", make: (order) => searchImage("png", order) },
  { subject: "map", format: "png", make: mapImage, only: "grids" },
  { subject: "map", format: "gif", make: mapGif, only: "grids" },
  { subject: "latex", format: "graph", make: searchedGraphFile, only: "graphs" },
  { subject: "latex", format: "tree", make: treeFile, only: "graphs" },
  { subject: "latex", format: "table", make: tableFile, only: "graphs" },
  { subject: "page", format: "html", make: offlinePage },
];

/** The files that say nothing of the answer. An offline page keeps a challenge hidden, as a link does. */
const SAFE_FOR_CHALLENGES: readonly Subject[] = ["board", "page"];

export function formatsOf(subject: Subject, board: AnyBoard): Format[] {
  const unfit = hasGrid(board) ? "graphs" : "grids";
  return OFFERS.filter((offer) => offer.subject === subject && offer.only !== unfit).map(
    ({ format }) => format,
  );
}

export async function fileOf(subject: Subject, format: Format, order: Order): Promise<Outcome> {
  if (isSecret(order.session.state) && !SAFE_FOR_CHALLENGES.includes(subject))
    return secrecyWords[order.lang].noExport;
  const offer = OFFERS.find((one) => one.subject === subject && one.format === format);
  if (!offer) throw new Error(`There is no ${format} file of the ${subject}.`);
  return offer.make(order);
}
