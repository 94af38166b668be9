// Runs before each file of unit tests, which may call the engine as they load.

import { startEngine } from "../../www/src/engine/module";
import { seeded } from "../seeded";

// The page deals boards at random, and a test must get the same ones each time.
const MODULUS = 2 ** 31 - 1;
const { below } = seeded(1);
Math.random = () => below(MODULUS) / MODULUS;

await startEngine();
