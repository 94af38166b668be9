// Starts WebKitGTK, on a virtual screen.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { Capabilities, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { findWebKit } from "../../scripts/setup/webkit.mjs";

const START_MS = 60_000;

/** @param {string} xvfb */
async function startScreen(xvfb) {
  // Xvfb picks a free display, and prints its number.
  const screen = spawn(xvfb, ["-displayfd", "1", "-screen", "0", "1400x900x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  process.once("exit", () => screen.kill());
  const [number] = await once(screen.stdout, "data", { signal: AbortSignal.timeout(START_MS) });
  return { display: `:${`${number}`.trim()}`, close: () => screen.kill() };
}

/** @returns {Promise<import("./engine.mjs").Browser>} */
export async function launchWebKit() {
  const programs = findWebKit();
  if (!programs) throw new Error("WebKitGTK or Xvfb is missing. As root, `npm test` installs them.");
  const screen = await startScreen(programs.screen);
  const service = new DriverService.Builder(programs.driver)
    .setLoopback(true)
    .setEnvironment({ ...process.env, DISPLAY: screen.display, GDK_BACKEND: "x11", LANGUAGE: "en_US" })
    .build();
  const executor = new Executor(new HttpClient(await service.start(START_MS)));
  const driver = WebDriver.createSession(executor, new Capabilities(), async () => {
    await service.kill();
    screen.close();
  });
  return { driver, errors: [], close: () => driver.quit() };
}
