import { afterEach, describe, expect, test, vi } from "vitest";
import { type Pausable, type RunOptions, run } from "../../www/src/engine/client";
import { core } from "../../www/src/engine/core";
import { engineMessage, Fault, faultOf } from "../../www/src/engine/fault";
import { generation, guarded, withEngine } from "../../www/src/engine/instance";
import { Scheduler } from "../../www/src/engine/scheduler";
import { GUARINI, GUARINI_LENGTH, HOPELESS, TWENTY_FOUR } from "../browser/engine-boards";

const SOLVED = { status: "solved", length: GUARINI_LENGTH };
const quick = (options?: RunOptions) => run("solve", { puzzle: GUARINI, options: {} }, options);
const endless = (options: RunOptions) =>
  run("solve", { puzzle: HOPELESS, options: { algorithm: "idastar", heuristic: "misplaced" } }, options);

/** Starts an endless job, and resolves once it has had a turn. */
function underWay(signal?: AbortSignal): Promise<{ outcome: Promise<unknown> }> {
  return new Promise((resolve) => {
    const outcome: Promise<unknown> = endless({ signal, onProgress: () => resolve({ outcome }) }).catch(
      (error: unknown) => error,
    );
  });
}

afterEach(() => {
  vi.unstubAllGlobals();
});

describe("core", () => {
  test("calls the wasm at once", () => {
    expect(JSON.stringify(core.describe(GUARINI))).toContain("knight");
  });

  test("throws bad input as a fault with its place", () => {
    expect(() => core.describe(GUARINI.replace("knight", "camel"))).toThrow(
      expect.objectContaining({ name: "Fault", detail: expect.objectContaining({ line: 1 }) }),
    );
  });

  test("a caller's mistake is thrown as it is, and the instance is kept", () => {
    const before = generation();
    expect(() => core.describe(undefined as never)).toThrow(TypeError);
    expect(generation()).toBe(before);
  });

  test("a full stack is a crash", () => {
    const recurse = (): number => recurse() + 1;
    const before = generation();
    expect(() => guarded(recurse)).toThrow("engine-crashed");
    expect(generation()).toBe(before + 1);
  });

  test("the engine's own exception is a crash, though it is no trap", () => {
    const useAfterFree = () =>
      withEngine((engine) => {
        engine.free();
        engine.cancel(1);
      });
    expect(useAfterFree).toThrow("engine-crashed");
    expect(() => withEngine((engine) => engine.cancel(1))).not.toThrow();
  });
});

describe("faultOf", () => {
  test("reports what is not the engine's, once, and does not call it a crash", () => {
    const reportError = vi.fn();
    vi.stubGlobal("reportError", reportError);
    const bug = new TypeError("x");
    for (const thrown of [bug, bug, null, "x"]) expect(faultOf(thrown).code).toBe("page-error");
    expect(reportError.mock.calls).toEqual([[bug], [null], ["x"]]);
  });

  test("reports no fault of the engine", () => {
    const reportError = vi.fn();
    vi.stubGlobal("reportError", reportError);
    expect(faultOf(new Fault(engineMessage("engine-crashed"))).code).toBe("engine-crashed");
    expect(reportError).not.toHaveBeenCalled();
  });
});

describe("run, on the calling thread", () => {
  test("solves", async () => {
    expect(await quick()).toMatchObject(SOLVED);
  });

  test("bad input fails its own job and no other", async () => {
    const stop = new AbortController();
    const { outcome } = await underWay(stop.signal);
    const error = await run("solve", { puzzle: GUARINI.replace("knight", "camel"), options: {} }).catch(
      (caught: unknown) => caught,
    );
    expect(error).toBeInstanceOf(Fault);
    expect(faultOf(error).line).toBe(1);
    stop.abort("enough");
    expect(await outcome).toBe("enough");
  });

  test("a short job finishes among endless ones, which all get turns", async () => {
    const stop = new AbortController();
    const long = await Promise.all([1, 2, 3, 4].map(() => underWay(stop.signal)));
    expect(await quick()).toMatchObject(SOLVED);
    stop.abort("enough");
    expect(await Promise.all(long.map(({ outcome }) => outcome))).toEqual(Array(4).fill("enough"));
  });

  test("timers run while a job does", async () => {
    await expect(endless({ signal: AbortSignal.timeout(30) })).rejects.toMatchObject({
      name: "TimeoutError",
    });
  });

  test("a signal that is already aborted rejects with its reason", async () => {
    await expect(quick({ signal: AbortSignal.abort("early") })).rejects.toBe("early");
  });

  test("progress grows, and a listener that throws ends its job", async () => {
    const counts: number[] = [];
    const onProgress: RunOptions["onProgress"] = ({ expanded }) => {
      if (counts.push(expanded) === 3) throw new Error("seen enough");
    };
    await expect(endless({ onProgress })).rejects.toThrow("seen enough");
    expect(counts[2]).toBeGreaterThan(counts[0] ?? Infinity);
  });

  test("every better solution is reported, with its bound, and reaches the goal", async () => {
    const lengths: number[] = [];
    const bounds = new Set<number | undefined>();
    const answer = await run(
      "solve",
      { puzzle: TWENTY_FOUR, options: { timeLimit: 1 } },
      {
        onImproved: ({ moves, length }) => {
          const { solved } = core.play(
            TWENTY_FOUR,
            moves.flatMap(({ from, to }) => [...from, ...to]),
          );
          if (solved) lengths.push(length);
        },
        onProgress: ({ upperBound }) => bounds.add(upperBound),
      },
    );
    expect(answer).toMatchObject({ status: "limit", best: { length: expect.any(Number) } });
    expect(lengths.length).toBeGreaterThan(0);
    expect([...bounds].filter(Boolean)).toEqual(lengths);
  });

  test("a paused job gets no turns, and goes on from where it was", async () => {
    const stop = new AbortController();
    const counts: number[] = [];
    let job: Pausable | undefined;
    const outcome = endless({
      signal: stop.signal,
      onStart: (controls) => (job = controls),
      onProgress: ({ expanded }) => {
        counts.push(expanded);
        if (counts.length === 3) job?.pause();
        // The count stands still while the search checks that it is not going in circles.
        if (counts.length > 3 && expanded !== counts[2]) stop.abort("enough");
      },
    }).catch((reason: unknown) => reason);
    await expect.poll(() => counts.length, { timeout: 30_000 }).toBe(3);
    await expect(endless({ signal: AbortSignal.timeout(200) })).rejects.toBeDefined();
    expect(counts).toHaveLength(3);
    job?.resume();
    expect(await outcome).toBe("enough");
    expect(counts.at(-1)).toBeGreaterThan(counts[2] ?? Infinity);
  });

  test("a trap fails the jobs under way, and the next call has a fresh engine", async () => {
    const { outcome } = await underWay();
    const trap = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
    expect(() => guarded(trap)).toThrow("engine-crashed");
    expect(await outcome).toMatchObject({ detail: { code: "engine-crashed" } });
    expect(await quick()).toMatchObject(SOLVED);
    expect(JSON.stringify(core.describe(GUARINI))).toContain("knight");
  });
});

test("a phone gives its work a lower limit on memory", async () => {
  const take = vi.spyOn(Scheduler.prototype, "take");
  for (const isPhone of [false, true]) {
    vi.stubGlobal("matchMedia", () => ({ matches: isPhone }));
    await run("solve", { puzzle: "moves: step\nstart: 1.\ngoal: .1", options: {} });
  }
  vi.unstubAllGlobals();
  expect(take.mock.calls.map(([order]) => order.megabytes)).toEqual([512, 160]);
  take.mockRestore();
});
