// The entry point of the sandbox's worker: an engine, and one student's function. The build embeds it as text.

import { faultOf } from "../fault";
import { instantiate } from "../instance";
import { OwnFunction } from "../own-function";
import type { Order } from "../protocol";
import { workerScheduler } from "../worker-scheduler";
import { compile } from "./compile";
import type { FromSandbox, Opening } from "./protocol";

const HEARTBEAT_MS = 250;

/** A function that is slow but returns shows that it does, since a turn of the engine may call it many times. */
function functionOf(source: string, beat: () => void): OwnFunction {
  const { heuristic, lineOf } = compile(source);
  let beaten = Date.now();
  return new OwnFunction((position) => {
    if (Date.now() - beaten > HEARTBEAT_MS) {
      beaten = Date.now();
      beat();
    }
    return heuristic(position);
  }, lineOf);
}

function serve(port: MessagePort, { wasm, source }: Opening): void {
  const send = (message: FromSandbox): void => port.postMessage(message);
  const scheduler = workerScheduler(send);
  let own: OwnFunction | undefined;
  instantiate(new WebAssembly.Module(wasm));
  send("alive");
  port.onmessage = ({ data: order }: MessageEvent<Order>) => {
    if (order.type !== "start") return scheduler.take(order);
    try {
      // It may do better on another board.
      if (!own || own.failure) own = functionOf(source, () => send("alive"));
      scheduler.take({ ...order, own });
    } catch (error) {
      send({ type: "failed", id: order.id, message: faultOf(error) });
      scheduler.take({ type: "cancel", id: order.id });
    }
  };
}

addEventListener("message", ({ data, ports: [port] }: MessageEvent<Opening>) => port && serve(port, data), {
  once: true,
});
