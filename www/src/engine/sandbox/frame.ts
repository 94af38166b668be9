// A worker that can reach nothing. Its frame has no origin, and so no storage; and a policy that the worker
// inherits allows no address but the blob that it is made from.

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

/** Starts a worker, and hands it the port. Gives a function that ends the worker, whatever it is doing. */
export function openFrame(workerSource: string, opening: Opening, port: MessagePort): () => void {
  const frame = Object.assign(document.createElement("iframe"), { hidden: true, srcdoc: PAGE });
  frame.sandbox.add("allow-scripts");
  frame.onload = () => frame.contentWindow?.postMessage({ workerSource, opening }, "*", [port]);
  document.body.append(frame);
  return () => frame.remove();
}
