// `npm start` builds the app and serves it. It takes the options of `fewest-serve`.

import { run } from "./shell.mjs";

run([process.execPath, "scripts/build.mjs"]);
await import("./serve.mjs");
