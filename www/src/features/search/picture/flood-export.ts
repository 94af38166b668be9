import { type SVGTemplateResult, svg } from "lit";
import type { Lang } from "../../../i18n/table";
import { type Drawing, label, row } from "../../../ui/picture/drawing";
import { floodWords } from "../flood-words";
import { floodKinds } from "./flooded";
import type { SearchStep } from "./step";

/** The legend of a maze's searches, on one line. */
export function floodKey(views: readonly SearchStep[], lang: Lang): Drawing {
  const words = floodWords[lang];
  const entry = (content: SVGTemplateResult, text: string): Drawing =>
    row([{ width: 16, height: 20, content }, label(text, 15, "soft")], 6);
  const colours = floodKinds(views).map((kind) =>
    entry(svg`<rect class="flood ${kind}" y="2" width="16" height="16" rx="3" />`, words.kinds[kind]),
  );
  return row([...colours, entry(svg`<path class="way" d="M2 10h12" stroke-width="4" />`, words.path)], 16);
}
