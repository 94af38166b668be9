// `npm run size` prints what takes the space in the dist/fewest.js that was last built.

import { printSizes } from "./build/size.mjs";

await printSizes();
