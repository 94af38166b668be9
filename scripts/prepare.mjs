// Package managers run this when they install the project from git, which needs dist/, and also after a
// plain install in a checkout, which does not. Those that pack the project first run `prepack` instead.

import { realpathSync } from "node:fs";
import { root } from "./shell.mjs";

// npm names the project that it is installing into. Yarn 1 only says where it was started.
const { npm_config_local_prefix: prefix, INIT_CWD: started = root } = process.env;
const isCheckout = realpathSync.native(prefix ?? started) === realpathSync.native(root);
if (!isCheckout && process.env.npm_config_ignore_scripts !== "true") await import("./build.mjs");
