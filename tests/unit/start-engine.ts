// Runs before each file of unit tests, which may call the engine as they load.

import { startEngine } from "../../www/src/engine/module";

await startEngine();
