#!/usr/bin/env node
// `fewest-serve` serves the built app.

import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { parseArgs } from "node:util";
import sirv from "sirv";
import { dist, stop } from "./shell.mjs";

const USAGE = "Usage: fewest-serve [--host HOST] [--port PORT]";
/** Browser storage belongs to an address, so the port never changes by itself. Few other programs use this one. */
const DEFAULT_PORT = 23937;

function readOptions() {
  try {
    return parseArgs({
      options: { host: { type: "string" }, port: { type: "string" }, help: { type: "boolean", short: "h" } },
    }).values;
  } catch (error) {
    return stop(`${error instanceof Error ? error.message : error}\n${USAGE}`);
  }
}

const options = readOptions();
if (options.help) {
  console.log(USAGE);
  process.exit(0);
}
const host = options.host || "127.0.0.1";
const port = Number(options.port ?? DEFAULT_PORT);
if (!Number.isInteger(port) || port < 0 || port > 65535) {
  stop(`--port takes a number from 0 to 65535, not "${options.port}".`);
}
if (!existsSync(join(dist, "index.html"))) stop(`There is no app in ${dist}. Run: npm run build`);

// `dev` looks files up at each request, so a rebuild shows on reload.
const server = createServer(sirv(dist, { dev: true, etag: true }));
server.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
  if (error.code !== "EADDRINUSE") stop(`Cannot serve on ${host}, port ${port}: ${error.message}`);
  stop(
    `Port ${port} is busy on ${host}. If Fewest is already running there, use that one.\n` +
      "The browser keeps My puzzles and your scores for each address, so on another port they would seem to be gone.\n" +
      "Stop the program that has this port, or choose another with --port (npm start -- --port PORT).",
  );
});
server.listen(port, host, () => {
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`\nFewest is at http://${host.includes(":") ? `[${host}]` : host}:${address.port}/`);
});
