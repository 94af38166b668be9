/** The module, dist/fewest.mjs. Its types are www/fewest.d.ts. */

import { defineElement } from "./element/define";

export { audit, Fewest, Fewest as default, presets, solve } from "./script/api";

defineElement();
