import type { Mode } from "../elements/mode";
import type { Lang } from "../i18n/table";
import type { Control } from "../model/task";
import type { Figure } from "./drawing";

/** A view that holds results of its own, and so draws its own picture for an export. */
export interface Pictured {
  picture(lang: Lang, control: Control): Figure | Promise<Figure>;
}

export function isPictured(view: Mode): view is Mode & Pictured {
  return "picture" in view;
}
