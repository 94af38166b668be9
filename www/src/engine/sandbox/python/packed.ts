// The interpreter as the build has packed it. Only the entry of python.js imports this.

import script from "../../../../generated/python-source.js";
import wasm from "../../../../generated/python-wasm.js";
import type { PackedInterpreter } from "../interpreter";

export const packedPython: PackedInterpreter = { script, wasm };
