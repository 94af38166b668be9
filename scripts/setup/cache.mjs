// Where tools that have to be installed go, outside the checkout.

import { homedir } from "node:os";
import { join } from "node:path";

export const cacheFolder = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "fewest");
