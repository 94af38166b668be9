import type { TemplateResult } from "lit";
import { html, nothing } from "lit";
import { isSecret } from "../../core/answer/secrecy";
import type { Session } from "../../element/session";
import type { Strategy } from "../../engine/catalogue";
import { Fault } from "../../engine/fault";
import { strategyName } from "../../features/strategy/name";
import type { Lang } from "../../i18n/table";
import { punctuation } from "../../i18n/table";
import type { Content } from "../../ui/controls";
import { exportWords } from "../../ui/picture/words";
import { Tabs } from "../../ui/tabs";
import { suitedFigure } from "../share/figure-link";
import type { Stepped, StopBook, Stops } from "../share/stops";
import { MOST_SLIDES } from "./chosen-steps";
import type { Order } from "./order";
import { comparedSearches, pickedSearch } from "./search";

/** A link may name a search that there is not. Asking for the file then says so. */
function knownSearch(session: Session): Strategy[] {
  try {
    return [pickedSearch(session)];
  } catch (error) {
    if (error instanceof Fault) return [];
    throw error;
  }
}

/** What the slides show, and at which steps. */
export class SlideChoice {
  readonly #subjects: Tabs<Stepped>;

  constructor(
    private readonly stops: StopBook,
    changed: () => void,
  ) {
    this.#subjects = new Tabs(["solution", "search", "compare"], changed);
  }

  offerFor({ state }: Session): void {
    if (state.mode !== "search") this.#subjects.choose("solution");
    else this.#subjects.choose(suitedFigure(state) === "compare" ? "compare" : "search");
  }

  chosen(session: Session): Order["slides"] {
    return { of: this.#subjects.chosen, stops: this.#stopsOf(session)?.picked };
  }

  /** Whether the field holds something other than stops. */
  isMistaken(session: Session): boolean {
    return this.#stopsOf(session)?.isMistaken ?? false;
  }

  render(session: Session, lang: Lang): TemplateResult {
    const words = exportWords[lang];
    return html`<div class="row extent" role="group" aria-label=${words.slidesOf}>${this.#subjects.render(words.stepped)}</div>
      ${this.#searchNames(session, lang)}${this.#stopsOf(session)?.field(lang, words.everyStep(MOST_SLIDES))}`;
  }

  /** A challenge has none, since the stops that are proposed would give away the length of its answer. */
  #stopsOf(session: Session): Stops | undefined {
    return isSecret(session.state) ? undefined : this.stops.of(session, this.#subjects.chosen);
  }

  #searchNames(session: Session, lang: Lang): Content {
    const { chosen } = this.#subjects;
    if (chosen === "solution") return nothing;
    const searches = chosen === "compare" ? comparedSearches(session) : knownSearch(session);
    return html`<p class="muted">${searches.map((one) => strategyName(one, lang)).join(punctuation[lang].comma)}</p>`;
  }
}
