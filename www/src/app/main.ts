import "../fewest";
import { App } from "./app";
import { Embed } from "./embed";
import "./labs";

customElements.define("fewest-app", App);
customElements.define("fewest-embed", Embed);

/** A page exported as one file carries its link with it. */
const hash = (): string => document.body.dataset.link ?? location.hash;
const embedded = new URLSearchParams(hash().slice(1)).get("embed") === "1";
document.body.append(embedded ? new Embed(hash) : new App());
