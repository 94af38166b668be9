/** The entry of quickjs.js. It only hands over text, so no part of the interpreter runs in the page. */

import { packedQuickJs } from "../engine/sandbox/quickjs/packed";
import { provide } from "./extras";

provide<"quickjs">(packedQuickJs);
