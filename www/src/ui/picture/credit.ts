import type { Lang } from "../../i18n/table";
import { exportWords } from "./words";

/** Each set of icons, with the selector of the shapes that are drawn from it. */
const ICON_SETS = [
  { selector: "path.chessman", credit: "Font Awesome (fontawesome.com), CC BY 4.0" },
  { selector: "path.mark, .flag, .icon", credit: "Material Design Icons (pictogrammers.com), Apache 2.0" },
];

/** The line that credits the icons in a picture, if it shows any. */
export function iconCredit(shown: Element, lang: Lang): string | undefined {
  const credits = ICON_SETS.filter(({ selector }) => shown.querySelector(selector)).map(
    ({ credit }) => credit,
  );
  return credits.length > 0 ? exportWords[lang].icons(credits.join(" · ")) : undefined;
}
