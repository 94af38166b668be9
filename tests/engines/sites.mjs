// The pages that the tests open. Each has an origin of its own, so its storage starts empty.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { dist } from "../../scripts/shell.mjs";
import { PROBE } from "./probe.mjs";

const files = sirv(dist);

/**
 * Serves the built files on a free port, with `markup` as the front page.
 * @param {string} markup
 */
async function serve(markup) {
  const probed = markup.replace("<script", (tag) => `${PROBE}${tag}`);
  const server = createServer((request, response) => {
    if (request.url === "/") response.setHeader("content-type", "text/html").end(probed);
    else files(request, response);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/`;
}

/** The app, as it is published. */
export const serveApp = () => serve(readFileSync(join(dist, "index.html"), "utf8"));

/**
 * Somebody else's page, which loads a built script from another origin.
 * @param {"app.js" | "fewest.js"} script
 */
export async function serveHost(script, body = "") {
  const source = `${await serveApp()}${script}`;
  return serve(
    `<!doctype html><html lang="en"><meta charset="utf-8"><body><script src="${source}"></script>${body}`,
  );
}
