// The interpreter as the build has packed it. Only the entry of quickjs.js imports this.

import script from "../../../../generated/quickjs-source.js";
import wasm from "../../../../generated/quickjs-wasm.js";
import type { PackedInterpreter } from "../interpreter";

export const packedQuickJs: PackedInterpreter = { script, wasm };
