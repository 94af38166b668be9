import { startEngine } from "../engine/module";
import { Fewest } from "../script/api";
import { App } from "./app";
import { AppPuzzle } from "./app-puzzle";
import { Embed } from "./embed";

window.Fewest ??= Fewest;
customElements.define("fewest-puzzle", AppPuzzle);
customElements.define("fewest-app", App);
customElements.define("fewest-embed", Embed);

/** A page exported as one file carries its link with it. */
const hash = (): string => document.body.dataset.link ?? location.hash;

void startEngine().then(() => {
  const embedded = new URLSearchParams(hash().slice(1)).get("embed") === "1";
  document.body.append(embedded ? new Embed(hash) : new App());
});
