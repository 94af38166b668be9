/** The entry of python.js. It only hands over text, so no part of the interpreter runs in the page. */

import { packedPython } from "../engine/sandbox/python/packed";
import { provide } from "./extras";

provide<"python">(packedPython);
