import type { Control } from "../../engine/task";
import type { Lang } from "../../i18n/table";
import type { Picture } from "./picture";

/** A view that holds results of its own, and so gives its own picture for an export. */
export interface Pictured {
  picture(lang: Lang, control: Control): Picture | Promise<Picture>;
}

export function isPictured<View extends object>(view: View): view is View & Pictured {
  return "picture" in view;
}
