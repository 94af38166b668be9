import { LitElement } from "lit";
import type { Lang } from "../i18n/table";
import { langOf } from "../i18n/table";
import type { Attributes } from "./attributes";
import { attributeText, defineProperties, FLAGS, NUMBERS, TEXTS, writeAttribute } from "./properties";
import { LINK_ONLY } from "./unmet";

export const REFLECTED = [...TEXTS, ...NUMBERS, ...FLAGS];

/** The attributes of `<fewest-puzzle>`, each with the property that reads and writes it. */
export abstract class ReflectingElement extends LitElement implements Attributes {
  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit prepares the class, or a subclass, when it is asked.
    return [...super.observedAttributes, ...REFLECTED, "step", ...LINK_ONLY];
  }

  declare puzzle: string | null;
  declare preset: string | null;
  declare figure: string | null;
  declare mode: string | null;
  declare algorithm: string | null;
  declare heuristic: string | null;
  declare weight: number | null;
  declare variant: string | null;
  declare ties: string | null;
  declare range: string | null;
  declare stops: string | null;
  declare group: string | null;
  declare race: string | null;
  declare speed: number | null;
  declare autoplay: boolean;
  declare loop: boolean;
  declare challenge: boolean;
  declare exercise: string | null;
  declare controls: string | null;
  declare theme: string | null;

  /** The browser's own setter would take `undefined` for a language. */
  override set lang(lang: string) {
    writeAttribute(this, "lang", attributeText(lang));
  }

  override get lang(): string {
    return super.lang;
  }

  /** @internal The element's own `lang`, or else that of the page round it. */
  get language(): Lang {
    return langOf(this.closest("[lang]")?.getAttribute("lang") ?? document.documentElement.lang);
  }
}

defineProperties(ReflectingElement.prototype);
