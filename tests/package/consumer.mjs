// A project outside the checkout that uses the package.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import crossSpawn from "cross-spawn";
import { findChromium } from "../../scripts/setup/chromium.mjs";
import { packageCommand } from "../../scripts/setup/packages.mjs";
import { root } from "../../scripts/shell.mjs";

export const GUARINI = "moves: knight\nstart: B.B/.../W.W\ngoal: W.W/.../B.B";

const CONSUMER = `import { solve, type Answer } from "fewest";
const answer: Answer = await solve("");
if (answer.status === "solved") answer.length satisfies number;
// @ts-expect-error The puzzle is text.
await solve(1);`;

const WITH_SIGNAL = `
await solve("", { signal: AbortSignal.timeout(1) });
// @ts-expect-error A controller is not its signal.
await solve("", { signal: new AbortController() });`;

const WITH_ELEMENT = `
const element = document.createElement("fewest-puzzle");
document.body.append(element);
element.goTo(element.step + element.offsetWidth);
(await window.Fewest.solve("")) satisfies Answer;
element.addEventListener("fewest-step", (event: CustomEvent<{ step: number }>) => event.preventDefault());
document.addEventListener("fewest-goal", (event) => {
  event.detail.moves satisfies number;
  // @ts-expect-error Another event has this.
  event.detail.step;
});
// @ts-expect-error There is no such method.
element.rewind();`;

export function temporaryFolder(context) {
  const folder = mkdtempSync(join(tmpdir(), "fewest-"));
  context.after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** A stranger's shell has none of what `npm test` tells its scripts about this checkout. */
const OURS = /^(FEWEST_DIST|INIT_CWD|npm_(command|config_local_prefix|package_.*|lifecycle_.*))$/i;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OURS.test(name)));

/** What a program prints. On Windows npm and a package's commands are batch files, which Node cannot start. */
export function runIn(cwd, program, ...args) {
  const { error, status, stdout, stderr } = crossSpawn.sync(program, args, { cwd, env, encoding: "utf8" });
  assert.ifError(error);
  assert.equal(status, 0, `Failed: ${program} ${args.join(" ")}\n${stdout}${stderr}`);
  return stdout.trim();
}

function checkTypes(folder, source, ...flags) {
  writeFileSync(join(folder, "use.ts"), source);
  const strictly = ["--strict", "--noEmit", "--module", "nodenext"];
  runIn(folder, ...packageCommand("typescript", "tsc"), ...strictly, ...flags, "use.ts");
}

async function servedAddress(server) {
  for await (const text of server.stdout) {
    const [address] = /http:\S+/.exec(text) ?? [];
    if (address) return address;
  }
  assert.fail("fewest-serve printed no address");
}

export async function installAndUse(context, folder, source) {
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  runIn(folder, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", source);
  await useInstalled(context, folder);
}

export async function useInstalled(context, folder) {
  const script = 'import { solve } from "fewest"; console.log((await solve(process.argv[1])).length + "")';
  assert.equal(runIn(folder, process.execPath, "--input-type=module", "-e", script, GUARINI), "16");

  const serverSide = 'await import("fewest/dist/fewest.js"); console.log("imported")';
  assert.equal(runIn(folder, process.execPath, "--input-type=module", "-e", serverSide), "imported");

  const nodeTypes = ["--types", "node", "--typeRoots", join(root, "node_modules/@types")];
  checkTypes(folder, CONSUMER, "--lib", "es2022");
  checkTypes(folder, CONSUMER + WITH_SIGNAL, "--lib", "es2022", ...nodeTypes);
  checkTypes(folder, CONSUMER + WITH_SIGNAL + WITH_ELEMENT, "--lib", "es2022,dom");
  checkTypes(folder, CONSUMER + WITH_SIGNAL + WITH_ELEMENT, "--lib", "es2022,dom", ...nodeTypes);

  const command = join(folder, "node_modules/.bin/fewest-serve");
  assert.throws(() => runIn(folder, command, "--port", "many"), /--port takes a number/);
  // Ending a batch file would leave the server that it started running.
  const serve = join(folder, "node_modules/fewest/scripts/serve.mjs");
  const server = spawn(process.execPath, [serve, "--host", "127.0.0.1", "--port", "0"], { env });
  context.after(() => server.kill());
  const address = await servedAddress(server);
  assert.match(await (await fetch(`${address}NOTICES.txt`)).text(), /Font Awesome.*wasm-bindgen/s);

  const args = ["--disable-background-networking", "--disable-component-update"];
  const browser = await chromium.launch({ executablePath: findChromium(), args });
  context.after(() => browser.close());
  const page = await browser.newPage({ locale: "en" });
  await page.goto(address);
  await page.getByRole("button", { name: "Solve", exact: true }).waitFor();
  assert.equal(await page.evaluate(async (text) => (await window.Fewest.solve(text)).length, GUARINI), 16);
}
