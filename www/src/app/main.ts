import "../fewest";
import { App } from "./app";
import "./labs";

customElements.define("fewest-app", App);
