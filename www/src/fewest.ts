/** The classic script, dist/fewest.js. */

import { Fewest } from "./index";

window.Fewest ??= Fewest;
