import { startEngine } from "../engine/module";
import { offerInterpreters } from "../engine/sandbox/interpreter";
import { Fewest } from "../script/api";
import { App } from "./app";
import { AppPuzzle } from "./app-puzzle";
import { Embed } from "./embed";
import { loadExtra } from "./extras";
import { receiveInput } from "./incoming";
import { loadTypeface } from "./typeface";

window.Fewest ??= Fewest;
offerInterpreters(loadExtra);
customElements.define("fewest-puzzle", AppPuzzle);
customElements.define("fewest-app", App);
customElements.define("fewest-embed", Embed);

/** A page exported as one file carries its link with it. */
const hash = (): string => document.body.dataset.link ?? location.hash;

async function start<Root extends HTMLElement>(create: () => Root): Promise<Root> {
  // A Content Security Policy would block this as a `<style>` in index.html.
  document.body.style.margin = "0";
  // A browser that refuses web fonts shows its own.
  await Promise.all([startEngine(), loadTypeface().catch(() => {})]);
  return document.body.appendChild(create());
}

if (new URLSearchParams(hash().slice(1)).get("embed") === "1") void start(() => new Embed(hash));
else receiveInput(start(() => new App(document.body.dataset.link)));
