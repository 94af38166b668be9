import "../fewest";
import { App } from "./app";

customElements.define("fewest-app", App);
