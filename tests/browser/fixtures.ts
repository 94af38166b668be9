import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { test as base, expect } from "@playwright/test";
import sirv from "sirv";
import { dist } from "../../scripts/shell.mjs";
import { appUrl, hostPage } from "./page";

export { appUrl, dist, expect, hostPage };

interface Site {
  /** The page at `/`. Without it, that is the app. */
  html?: string;
  /** More pages and scripts, by path, such as `/deck.js`. */
  files?: Record<string, string>;
  /** Gets the address of each request that reaches the server. */
  heard?: string[];
  /** Sent with every response. */
  headers?: Record<string, string>;
}

interface Fixtures {
  appUrl: string;
  /** Serves dist/ and the given pages on a new origin, and gives its address, which ends in `/`. */
  serve: (site?: string | Site) => Promise<string>;
  /** Opens a `hostPage` with this body. */
  host: (body: string) => Promise<void>;
  /** Push a pattern here for each error that the test provokes on purpose. Any other fails it. */
  expectedErrors: RegExp[];
}

function isLocal(address: string): boolean {
  const { protocol, hostname } = new URL(address);
  return ["file:", "blob:", "data:", "about:"].includes(protocol) || hostname === "127.0.0.1";
}

function siteServer({ html, files, heard, headers = {} }: Site): Server {
  const built = sirv(dist, { dev: true });
  const pages: Record<string, string | undefined> = { "/": html, "/favicon.ico": "", ...files };
  return createServer((request, response) => {
    heard?.push(request.url ?? "");
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    const [path = "/"] = (request.url ?? "/").split("?");
    const body = pages[path];
    if (body === undefined) return built(request, response);
    const type = /\.m?js$/.test(path) ? "javascript" : path.endsWith(".css") ? "css" : "html";
    response.setHeader("Content-Type", `text/${type}; charset=utf-8`);
    response.end(body);
  });
}

export const test = base.extend<Fixtures>({
  appUrl,

  expectedErrors: [
    async ({ context }, use) => {
      const expected: RegExp[] = [];
      const errors: string[] = [];
      context.on("console", (message) => {
        if (message.type() === "error") errors.push(`Console error: ${message.text()}`);
      });
      context.on("weberror", (error) => errors.push(`Page error: ${error.error().stack || error.error()}`));
      await context.route(
        (url) => !isLocal(url.href),
        (route) => {
          errors.push(`Request to another host: ${route.request().url()}`);
          return route.abort();
        },
      );
      await use(expected);
      expect(errors.filter((error) => !expected.some((pattern) => pattern.test(error)))).toEqual([]);
    },
    { auto: true },
  ],

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  serve: async ({}, use) => {
    const servers: Server[] = [];
    await use(async (site = {}) => {
      const server = siteServer(typeof site === "string" ? { html: site } : site);
      servers.push(server);
      await once(server.listen(0, "127.0.0.1"), "listening");
      return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
    });
    for (const server of servers) server.close().closeAllConnections();
  },

  host: async ({ page, serve }, use) => {
    await use(async (body) => void (await page.goto(await serve(hostPage(body)))));
  },
});
