// npm runs this to pack the project or install it from git, which need dist/, and also after a
// plain `npm install` in a checkout, which does not.

import { realpathSync } from "node:fs";
import { root } from "./shell.mjs";

const { npm_command: command = "", npm_config_local_prefix: prefix = root } = process.env;
const settingUp =
  !["pack", "publish", "run-script", "run"].includes(command) && realpathSync(prefix) === root;
// npm 10 runs `prepare` when packing even if told to ignore scripts.
if (!settingUp && process.env.npm_config_ignore_scripts !== "true") await import("./build.mjs");
