// The work of a sandbox's worker, which runs one student's function, in whichever language. Three workers are built on
// this file: worker.ts for the browser's own JavaScript, quickjs/worker.ts for JavaScript that is marked, and
// python/worker.ts.

import { faultOf } from "../fault";
import { instantiate } from "../instance";
import { OwnFunction } from "../own-function";
import type { Order } from "../protocol";
import type { Request } from "../types";
import { workerScheduler } from "../worker-scheduler";
import { compile } from "./compile";
import type { Compiled, Compiler, Printer, StartLanguage } from "./compiler";
import { NOTHING_PRINTED, withPrinted } from "./printout";
import type { FromSandbox, Opening, PuzzleFacts, StateFacts } from "./protocol";
import { tabulate } from "./tabulate";

const HEARTBEAT_MS = 250;

type Send = (message: FromSandbox) => void;

function printerOf(send: Send): Printer {
  let printed = NOTHING_PRINTED;
  return {
    isFull: () => printed.isCut,
    print(text) {
      if (printed.isCut) return;
      printed = withPrinted(printed, text);
      send({ type: "printed", text });
    },
  };
}

/**
 * Tells the page now and then that the function is still returning. One job may call it many times, and the page must
 * not take a long job for an endless loop.
 */
function functionOf({ evaluate, lineOf }: Compiled, send: Send): OwnFunction {
  let lastBeat = Date.now();
  return new OwnFunction((situation) => {
    if (Date.now() - lastBeat > HEARTBEAT_MS) {
      lastBeat = Date.now();
      send("alive");
    }
    return evaluate(situation);
  }, lineOf);
}

function jobServer(
  engine: ArrayBuffer,
  freshFunction: () => OwnFunction,
  send: Send,
): (order: Order) => void {
  const scheduler = workerScheduler(send);
  let traced: OwnFunction | undefined;
  /** Each job fails alone. Only the steps of a trace share one, since each goes on from the search that the last has left. */
  const functionFor = (request: Request): OwnFunction => {
    if (!("trace" in request)) return freshFunction();
    if (!traced || traced.failure) traced = freshFunction();
    return traced;
  };
  instantiate(new WebAssembly.Module(engine));
  return (order) => {
    if (order.type !== "start") return scheduler.take(order);
    try {
      scheduler.take({ ...order, own: functionFor(order.request) });
    } catch (error) {
      send({ type: "failed", id: order.id, message: faultOf(error) });
      scheduler.take({ type: "cancel", id: order.id });
    }
  };
}

function tableServer(
  facts: PuzzleFacts,
  freshFunction: () => OwnFunction,
  send: Send,
): (states: StateFacts[]) => void {
  return (states) => {
    try {
      send(tabulate(freshFunction(), facts, states));
    } catch (error) {
      send({ type: "refused", message: faultOf(error) });
    }
  };
}

/** Runs the source when it is first needed, and only once, so that what it prints is printed once. */
function compiledOnce({ code }: Opening, compiler: Compiler, send: Send): () => Compiled {
  let outcome: { compiled: Compiled } | { error: unknown } | undefined;
  return () => {
    try {
      if (!outcome) {
        outcome = { compiled: compile(code, compiler) };
        send("alive");
      }
    } catch (error) {
      outcome = { error };
    }
    if ("error" in outcome) throw outcome.error;
    return outcome.compiled;
  };
}

async function serve(port: MessagePort, opening: Opening, start: StartLanguage): Promise<void> {
  const send: Send = (message) => port.postMessage(message);
  try {
    const compiled = compiledOnce(opening, await start(printerOf(send), opening.interpreter), send);
    const freshFunction = (): OwnFunction => functionOf(compiled(), send);
    const take =
      "engine" in opening
        ? jobServer(opening.engine, freshFunction, send)
        : tableServer(opening.facts, freshFunction, send);
    send("alive");
    port.onmessage = ({ data }) => take(data);
  } catch {
    send("unfit");
  }
}

/** Waits for the page's first message. */
export function serveLanguage(start: StartLanguage): void {
  const open = ({ data, ports: [port] }: MessageEvent<Opening>): void =>
    void (port && serve(port, data, start));
  addEventListener("message", open, { once: true });
}
