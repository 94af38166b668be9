// The entry point of the sandbox's worker: an engine, and one student's function. The build embeds it as text.

import { faultOf } from "../fault";
import { instantiate } from "../instance";
import { OwnFunction } from "../own-function";
import type { Order } from "../protocol";
import type { Request } from "../types";
import { workerScheduler } from "../worker-scheduler";
import { type Compiled, compile } from "./compile";
import type { FromSandbox, Opening } from "./protocol";

const HEARTBEAT_MS = 250;

/** A function that is slow but returns shows that it does, since a turn of the engine may call it many times. */
function functionOf({ heuristic, lineOf }: Compiled, beat: () => void): OwnFunction {
  let lastBeat = Date.now();
  return new OwnFunction((position) => {
    if (Date.now() - lastBeat > HEARTBEAT_MS) {
      lastBeat = Date.now();
      beat();
    }
    return heuristic(position);
  }, lineOf);
}

function serve(port: MessagePort, { wasm, source }: Opening): void {
  const send = (message: FromSandbox): void => port.postMessage(message);
  const scheduler = workerScheduler(send);
  let compiled: Compiled | undefined;
  let traced: OwnFunction | undefined;
  /** Each job fails alone. Only the steps of a trace share one, since each goes on from the search that the last has left. */
  const functionFor = (request: Request): OwnFunction => {
    compiled ??= compile(source);
    const fresh = functionOf(compiled, () => send("alive"));
    if (!("trace" in request)) return fresh;
    if (!traced || traced.failure) traced = fresh;
    return traced;
  };
  instantiate(new WebAssembly.Module(wasm));
  send("alive");
  port.onmessage = ({ data: order }: MessageEvent<Order>) => {
    if (order.type !== "start") return scheduler.take(order);
    try {
      scheduler.take({ ...order, own: functionFor(order.request) });
    } catch (error) {
      send({ type: "failed", id: order.id, message: faultOf(error) });
      scheduler.take({ type: "cancel", id: order.id });
    }
  };
}

addEventListener("message", ({ data, ports: [port] }: MessageEvent<Opening>) => port && serve(port, data), {
  once: true,
});
