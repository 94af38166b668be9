// A worker that can reach nothing. Its frame has no origin, and so no storage; and a policy that the worker
// inherits allows no address but the blob that it is made from.

import workerSource from "../../../generated/sandbox-source.js";
import { unpack } from "../unpack";
import type { Opening } from "./protocol";

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:";

const PAGE = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = ({ data: { workerSource, opening }, ports, source }) => {
  if (source !== parent) return;
  const worker = new Worker(URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" })));
  worker.onerror = (event) => event.preventDefault();
  worker.postMessage(opening, [...ports]);
};
</script>`;

export interface SandboxFrame {
  /** The worker's end is its own. What is sent before it has started waits for it. */
  readonly port: MessagePort;
  /** Ends the worker, whatever it is doing. */
  close(): void;
}

/** Each edit of a function opens a frame, and unpacking would hold up the page each time. */
let wasm: Promise<ArrayBuffer> | undefined;

export function openFrame(source: string): SandboxFrame {
  const { port1, port2 } = new MessageChannel();
  const frame = Object.assign(document.createElement("iframe"), { hidden: true, srcdoc: PAGE });
  frame.sandbox.add("allow-scripts");
  frame.onload = async () => {
    // A compiled module cannot cross to another origin.
    wasm ??= unpack();
    const opening: Opening = { wasm: await wasm, source };
    frame.contentWindow?.postMessage({ workerSource, opening }, "*", [port2]);
  };
  document.body.append(frame);
  return {
    port: port1,
    close() {
      port1.close();
      frame.remove();
    },
  };
}
