// The page's side of one sandbox. It starts the worker, keeps what the function prints, and ends the worker if
// the function does not return.

import workerSource from "../../../generated/sandbox-source.js";
import type { Code } from "../code";
import { faultOf, unplaced } from "../fault";
import type { Message } from "../types";
import { openFrame } from "./frame";
import { type InterpreterName, loadInterpreter } from "./interpreter";
import { NOTHING_PRINTED, type Printed, withPrinted } from "./printout";
import type { FromSandbox, Purpose } from "./protocol";

/** Time is counted in ticks, so that a computer's sleep is not taken for an endless loop. */
const TICK_SECONDS = 0.5;
const MOST_SILENT_SECONDS = { starting: 10, working: 4, waiting: Infinity, idle: 60 };

export interface SandboxListener {
  /** Gets the worker's replies, which may be anything at all. */
  hear(news: object): void;
  /** The sandbox has closed itself. If it had not `started`, none of the code has run. */
  stopped(message: Message, started: boolean): void;
}

/** JavaScript that is judged may be anyone's, so it needs QuickJS's limit on memory. Otherwise it gets the browser's speed. */
function interpreterFor({ language }: Code, purpose: Purpose): InterpreterName | undefined {
  if (language === "python") return "python";
  return "facts" in purpose ? "quickjs" : undefined;
}

export class Sandbox {
  printed: Printed = NOTHING_PRINTED;
  readonly #channel = new MessageChannel();
  #closeFrame: (() => void) | undefined;
  #isClosed = false;
  #phase: keyof typeof MOST_SILENT_SECONDS = "starting";
  #silentSeconds = 0;
  #workedSeconds = 0;
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(
    code: Code,
    purpose: Purpose | Promise<Purpose>,
    private readonly listener: SandboxListener,
    /** The time allowed for all of the sandbox's work together. */
    private readonly mostSeconds = Infinity,
  ) {
    this.#channel.port1.onmessage = ({ data }: MessageEvent<FromSandbox>) => this.#hear(data);
    this.#open(code, purpose).catch((error) => this.#stop(faultOf(error)));
  }

  /** What is sent before the worker has started waits for it. */
  send(message: unknown): void {
    if (this.#phase === "waiting" || this.#phase === "idle") this.#enter("working");
    this.#channel.port1.postMessage(message);
  }

  /**
   * Says that the worker owes no answer, so that its silence is no fault. A sandbox that stays `idle` closes itself,
   * and one that is `waiting` stays open.
   */
  rest(phase: "idle" | "waiting"): void {
    this.#enter(phase);
  }

  close(): void {
    this.#isClosed = true;
    clearInterval(this.#timer);
    this.#channel.port1.close();
    this.#closeFrame?.();
  }

  async #open(code: Code, purpose: Purpose | Promise<Purpose>): Promise<void> {
    const given = await purpose;
    const name = interpreterFor(code, given);
    const interpreter = name && (await loadInterpreter(name));
    const opening = { ...given, code, interpreter: interpreter?.wasm };
    if (this.#isClosed) return;
    this.#closeFrame = openFrame(interpreter?.script ?? workerSource, opening, this.#channel.port2);
    this.#timer = setInterval(() => this.#tick(), TICK_SECONDS * 1000);
  }

  #enter(phase: keyof typeof MOST_SILENT_SECONDS): void {
    this.#phase = phase;
    this.#silentSeconds = 0;
  }

  #hear(news: FromSandbox): void {
    if (this.#isClosed) return;
    if (news === "unfit" && this.#phase === "starting") this.#stop(unplaced("sandbox-blocked"));
    else if (typeof news !== "object" || news === null) this.#enter("working");
    else if (news.type === "printed") {
      if (typeof news.text === "string") this.printed = withPrinted(this.printed, news.text);
    } else {
      this.#enter("working");
      this.listener.hear(news);
    }
  }

  #tick(): void {
    this.#silentSeconds += TICK_SECONDS;
    if (this.#phase === "working") this.#workedSeconds += TICK_SECONDS;
    if (this.#silentSeconds >= MOST_SILENT_SECONDS[this.#phase]) {
      const code = this.#phase === "starting" ? "sandbox-blocked" : "heuristic-endless";
      this.#stop(unplaced(code, `${this.#silentSeconds}`));
    } else if (this.#workedSeconds > this.mostSeconds)
      this.#stop(unplaced("heuristic-slow", `${this.mostSeconds}`));
  }

  #stop(message: Message): void {
    if (this.#isClosed) return;
    this.close();
    this.listener.stopped(message, this.#phase !== "starting");
  }
}
