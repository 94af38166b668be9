import { mdiMagnify } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import type { Content, Host, Layout, Mode } from "../../elements/mode";
import { Duel } from "../../elements/search/duel";
import type { Lab } from "../../elements/search/labs";
import { type ReplyOf, run } from "../../engine/client";
import { core } from "../../engine/core";
import type { Methods } from "../../engine/types";
import { compareWords } from "../../i18n/compare";
import { Task } from "../../model/task";
import { button } from "../../render/controls";
import { note, taskStatus } from "../../render/status";
import { usualEntrants } from "./compare-race";
import { type Lineup, Racing } from "./compare-racing";

interface CompareSettings extends Lineup {
  view: "race" | "duel";
}

/** A lab is made anew for each puzzle, so what the reader chose is kept by its host. */
const settingsByHost = new WeakMap<Host, CompareSettings>();

/** Algorithms against each other: a race, and where pieces can be paired, greedy against optimal. */
class Compare implements Mode {
  readonly #settings: CompareSettings;
  readonly #methods: Methods;
  readonly #hunt: Task<ReplyOf<"hunt">>;
  #view: Mode;

  constructor(private readonly host: Host) {
    this.#settings = settingsByHost.get(host) ?? { view: "race", entrants: usualEntrants(), seconds: 1 };
    settingsByHost.set(host, this.#settings);
    this.#methods = core.methods(host.puzzle.text);
    this.#hunt = new Task(() => host.requestUpdate());
    this.#view = this.#create();
  }

  get #pairs(): boolean {
    return this.#methods.algorithms.includes("greedy-pairing");
  }

  sync(): void {
    this.#view.sync?.();
  }

  key(key: string): boolean {
    return this.#view.key?.(key) ?? false;
  }

  play(): void {
    this.#view.play?.();
  }

  pause(): void {
    this.#view.pause?.();
  }

  goTo(step: number): void {
    this.#view.goTo?.(step);
  }

  dispose(): void {
    this.#hunt.reset();
    this.#view.dispose?.();
  }

  render(): Layout {
    const layout = this.#view.render();
    if (!this.#pairs) return layout;
    const lang = this.host.language;
    const words = compareWords[lang];
    const tab = (view: CompareSettings["view"]): TemplateResult =>
      button({
        kind: "quiet",
        label: words[view],
        pressed: view === this.#settings.view,
        action: () => this.#show(view),
      });
    const hunt = button({ icon: mdiMagnify, label: words.hunt, action: () => this.#find() });
    return {
      ...layout,
      lead: html`<div class="compare-lead">
        <div>${this.#news() ?? layout.lead}</div>
        <div class="tabs" role="group" aria-label=${words.views}>${tab("race")}${tab("duel")}</div>
      </div>`,
      bar: html`${layout.bar}${this.#settings.view === "duel" ? hunt : nothing}`,
    };
  }

  /** What the hunt has to say, in place of the sentence. */
  #news(): Content | undefined {
    const lang = this.host.language;
    const found = this.#hunt.value;
    if (found && !found.puzzle) return note(compareWords[lang].notFound(found.tried));
    const status = taskStatus(this.#hunt, lang, compareWords[lang].hunting);
    return status === nothing ? undefined : status;
  }

  #create(): Mode {
    const duel = this.#pairs && this.#settings.view === "duel";
    return duel ? new Duel(this.host) : new Racing(this.host, this.#settings, this.#methods);
  }

  #show(view: CompareSettings["view"]): void {
    if (view === this.#settings.view) return;
    this.dispose();
    this.host.reached(0);
    this.#settings.view = view;
    this.#view = this.#create();
    this.host.requestUpdate();
  }

  #find(): void {
    const request = { puzzle: this.host.puzzle.text, seed: Math.floor(Math.random() * 2 ** 32) };
    void this.#hunt.start(async (control) => {
      const found = await run("hunt", request, control);
      if (found.puzzle) this.host.workspace.edit(core.describe(found.puzzle).board);
      return found;
    });
  }
}

export const compare: Lab = {
  id: "compare",
  name: { en: compareWords.en.name, zh: compareWords.zh.name },
  uses: [],
  create: (host) => new Compare(host),
};
