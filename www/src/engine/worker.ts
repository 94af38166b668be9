// The worker's entry point. The build bundles it apart, without the wasm, and embeds it as text.

import { instantiate } from "./instance";
import type { FromWorker, ToWorker } from "./protocol";
import { workerScheduler } from "./worker-scheduler";

const send = (message: FromWorker) => postMessage(message);
const scheduler = workerScheduler(send);

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if (data instanceof WebAssembly.Module) {
    instantiate(data);
    send("ready");
  } else {
    scheduler.takeAtOnce(data);
  }
});

// Thrown, it reaches the page as an error event, and the page works without this worker.
addEventListener("messageerror", () => {
  throw new Error("The worker could not receive the wasm module");
});
