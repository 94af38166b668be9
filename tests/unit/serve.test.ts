import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const USUAL_PORT = 23937;

test("the server stops if its usual port is busy, and says why it takes no other", async () => {
  const site = mkdtempSync(join(tmpdir(), "fewest-"));
  writeFileSync(join(site, "index.html"), "");
  const occupant = createServer();
  onTestFinished(() => {
    occupant.close();
    rmSync(site, { recursive: true });
  });
  // The port is just as busy if `npm start` is running.
  await new Promise<unknown>((busy) =>
    occupant.on("error", busy).on("listening", busy).listen(USUAL_PORT, "127.0.0.1"),
  );

  const env = { ...process.env, FEWEST_DIST: site };
  const { status, stderr } = spawnSync(process.execPath, ["scripts/serve.mjs"], {
    env,
    encoding: "utf8",
    timeout: 20_000,
  });
  expect(status).toBe(1);
  expect(stderr).toMatch(new RegExp(`Port ${USUAL_PORT} is busy.*My puzzles.*--port`, "s"));
});
