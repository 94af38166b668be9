// `npm run test:install` installs the last commit as a stranger would. Each test builds from nothing.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/shell.mjs";
import { GUARINI, installAndUse, runIn, temporaryFolder, useInstalled } from "./consumer.mjs";

const repository = pathToFileURL(root).href;

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Yarn 4 reads no `file:` repository, so a copy is served on this machine. */
async function serveRepository(context) {
  const [folder, port] = [temporaryFolder(context), await freePort()];
  runIn(folder, "git", "clone", "--quiet", "--bare", repository, "fewest.git");
  const flags = [
    "--verbose",
    "--export-all",
    `--base-path=${folder}`,
    "--listen=127.0.0.1",
    `--port=${port}`,
  ];
  const daemon = spawn("git", ["daemon", ...flags]);
  context.after(() => daemon.kill());
  // Its first words are that it is ready.
  await once(daemon.stderr, "data");
  return `git://127.0.0.1:${port}/fewest.git`;
}

test("npm installs a working package from git", (context) =>
  installAndUse(context, temporaryFolder(context), `git+${repository}`));

for (const [name, source] of [
  ["Yarn 1", "yarn@1"],
  ["Yarn 4", "@yarnpkg/cli-dist@4"],
]) {
  test(`${name} installs a working package from git`, async (context) => {
    const [tools, folder] = [temporaryFolder(context), temporaryFolder(context)];
    runIn(tools, "npm", "install", "--prefix", tools, "--no-audit", "--no-fund", source);
    const hosted = await serveRepository(context);
    // Yarn does not read npm's settings everywhere, and Yarn 4 fetches only from repositories that are approved.
    const registry = runIn(tools, "npm", "config", "get", "registry");
    const settings = {
      nodeLinker: "node-modules",
      npmRegistryServer: registry,
      unsafeHttpWhitelist: [new URL(registry).hostname],
      approvedGitRepositories: [hosted],
      globalFolder: join(tools, "global"),
    };
    writeFileSync(join(folder, ".yarnrc.yml"), JSON.stringify(settings));
    writeFileSync(
      join(folder, ".yarnrc"),
      `registry "${registry}"\ncache-folder ${JSON.stringify(join(tools, "cache"))}\n`,
    );
    writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
    runIn(folder, join(tools, "node_modules/.bin/yarn"), "add", `fewest@${hosted}`);
    await useInstalled(context, folder);
  });
}

test("cargo installs a working command from git", (context) => {
  const folder = temporaryFolder(context);
  runIn(folder, "cargo", "install", "--quiet", "--locked", "--root", folder, "--git", repository, "fewest");
  writeFileSync(join(folder, "puzzle.txt"), GUARINI);
  const answer = runIn(folder, join(folder, "bin/fewest"), "solve", "--json", "puzzle.txt");
  assert.equal(JSON.parse(answer).length, 16);
});
