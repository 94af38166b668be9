// The page's side of a search that is not proved, against an engine that does as each test says.

import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { Routes, routeAfter } from "../../www/src/core/answer/routes";
import { PERIOD_MS, SETTLE_MS, Solving } from "../../www/src/core/answer/solving";
import type { RunOptions } from "../../www/src/engine/client";
import { Scope } from "../../www/src/engine/scope";
import { Coach } from "../../www/src/features/play/coach";
import { Watched } from "../../www/src/features/solution/watched";
import { FRESH_STARTS } from "../../www/src/kinds/fresh-starts";
import type { Move } from "../../www/src/kinds/grid/squares";

/** A walk along one row, from a column. */
const walk = (length: number, from = 0): Move[] =>
  Array.from({ length }, (_, index) => ({ from: [0, from + index], to: [0, from + index + 1] }));

const WORK = { algorithm: "idastar", stats: { expanded: 9 }, notes: [] };

class FakeJob {
  paused = false;
  finish: (answer: object) => void = () => {};
  fail: (reason: unknown) => void = () => {};
  readonly outcome = new Promise((resolve, reject) => {
    this.finish = (answer) => resolve({ ...WORK, ...answer });
    this.fail = reject;
  });

  constructor(private readonly options: RunOptions) {
    options.signal?.addEventListener("abort", () => this.fail(options.signal?.reason));
    options.onStart?.({ pause: () => (this.paused = true), resume: () => (this.paused = false) });
  }

  get freed(): boolean {
    return this.options.signal?.aborted === true;
  }

  find(moves: Move[], lowerBound: number): void {
    this.options.onImproved?.({ length: moves.length, cost: moves.length, moves } as never);
    this.options.onProgress?.({ expanded: 1, lowerBound, upperBound: moves.length });
  }
}

const jobs = vi.hoisted(() => [] as FakeJob[]);
vi.mock("../../www/src/engine/client", () => ({
  run(_kind: string, _request: unknown, options: RunOptions) {
    const job = new FakeJob(options);
    jobs.push(job);
    return job.outcome;
  },
}));

const wait = (milliseconds: number) => vi.advanceTimersByTimeAsync(milliseconds);
const latest = () => jobs.at(-1) as FakeJob;

function begin({ routes = new Routes(), options = {}, resumable = true } = {}) {
  const solving = new Solving(new Scope(() => {}), routes, resumable);
  const answer = solving.start("board", options);
  return { solving, answer, job: latest() };
}

beforeEach(() => {
  jobs.length = 0;
  vi.useFakeTimers();
});
afterEach(() => {
  vi.useRealTimers();
});

describe("solving", () => {
  test("holds a solution back for as long as progress", async () => {
    const { solving, job } = begin();
    job.find(walk(9), 4);
    await wait(149);
    expect(solving.route).toBeUndefined();
    await wait(1);
    expect(solving.route).toEqual({ moves: walk(9), cost: 9, lowerBound: 4 });
  });

  test("a period ends in an answer, and the next goes on with the same job", async () => {
    const { solving, answer, job } = begin();
    job.find(walk(9), 4);
    await wait(PERIOD_MS);
    expect(await answer).toMatchObject({
      status: "limit",
      reason: "time",
      lowerBound: 4,
      best: { length: 9, cost: 9 },
    });
    expect([solving.paused, job.paused, job.freed]).toEqual([true, true, false]);
    const next = solving.resume();
    expect([jobs.length, job.paused, solving.route?.moves.length]).toEqual([1, false, 9]);
    job.finish({ status: "solved", length: 6, cost: 6, optimal: true, moves: walk(6) });
    expect(await next).toMatchObject({ status: "solved", length: 6 });
    expect([solving.resume(), vi.getTimerCount()]).toEqual([undefined, 0]);
  });

  test("neither a named algorithm nor work that a script waits on pauses", async () => {
    const [named, awaited] = [begin({ options: { algorithm: "bfs" } }), begin()];
    awaited.solving.runToTheEnd();
    await wait(3 * PERIOD_MS);
    expect([named.job.paused, awaited.job.paused]).toEqual([false, false]);
    expect([named.solving.state.is, awaited.solving.state.is]).toEqual(["working", "working"]);
  });

  test("Stop keeps a solution, and without one frees the job", async () => {
    const [found, empty] = [begin(), begin()];
    found.job.find(walk(9), 4);
    await wait(200);
    found.solving.cancel();
    empty.solving.cancel();
    expect(await found.answer).toMatchObject({ reason: "interrupted", best: { length: 9 } });
    await expect(empty.answer).rejects.toMatchObject({ name: "AbortError" });
    expect([empty.job.freed, empty.solving.state.is]).toEqual([true, "cancelled"]);
  });

  test("only the latest pause keeps its job, and one that starts over loses no bound", async () => {
    const [first, second] = [begin(), begin()];
    first.job.find(walk(7), 5);
    await wait(PERIOD_MS);
    expect([first.job.freed, second.job.freed]).toEqual([true, false]);
    const again = first.solving.resume();
    latest().find(walk(9), 2);
    latest().finish({ status: "limit", reason: "memory", lowerBound: 3, best: { moves: walk(9) } });
    expect(await again).toMatchObject({ reason: "memory", lowerBound: 5, best: { length: 7 } });
    second.solving.release();
    expect([second.job.freed, second.solving.paused]).toEqual([true, true]);
  });

  test("a search that is not resumable is freed when it pauses", async () => {
    const { job } = begin({ resumable: false });
    await wait(PERIOD_MS);
    expect(job.freed).toBe(true);
  });

  test("a job that is lost while paused is begun again", async () => {
    const { solving, job } = begin();
    await wait(PERIOD_MS);
    job.fail(new Error("crash"));
    await wait(0);
    void solving.resume();
    expect([jobs.length, solving.state.is]).toEqual([2, "working"]);
  });

  test("a solution from elsewhere is proved when the bound meets it, but is not a named algorithm's", async () => {
    const routes = new Routes();
    routes.learn("board", { moves: walk(6), cost: 6, lowerBound: 0 });
    const [auto, named] = [begin({ routes }), begin({ routes, options: { algorithm: "dfs" } })];
    await wait(200);
    auto.job.find(walk(9), 6);
    expect(await auto.answer).toMatchObject({ status: "solved", optimal: true, moves: walk(6) });
    expect([auto.job.freed, named.solving.route]).toEqual([true, undefined]);
  });
});

describe("the solution on the board", () => {
  const [long, short] = [walk(9), walk(7)];

  /** A solution that is watched at a step, with `linked` as the one that a link brought. */
  function watching(step: number, linked?: Move[]) {
    const playhead = {
      step,
      time: step,
      first: 0,
      seek: (to: number) => Object.assign(playhead, { step: to, time: to }),
    };
    const context = {
      state: { author: {}, history: { present: { index: 0, viewings: { 0: { watched: linked } } } } },
      puzzle: { board: {} },
      answer: { moves: short, solution: {} },
      playhead,
      dispatch(action) {
        context.state = action(context.state);
      },
    };
    return { context, watched: new Watched(context) };
  }

  test("gives way only when that disturbs nobody", () => {
    const { context, watched } = watching(3);
    for (const best of [long, short]) {
      context.answer.moves = best;
      watched.follow();
    }
    expect(watched.moves).toBe(long);
    context.playhead.seek(0);
    watched.follow();
    expect(watched.moves).toBe(short);
  });

  test("is a link's, once, if the link opens part of the way along", () => {
    const [partWay, atStart] = [3, 0].map((step) => watching(step, long));
    for (const { watched } of [partWay, atStart]) watched.follow();
    expect([partWay.watched.moves, atStart.watched.moves]).toEqual([long, short]);
    partWay.watched.takeBest();
    partWay.context.playhead.seek(3);
    partWay.watched.follow();
    expect(partWay.watched.moves).toBe(short);
  });
});

describe("the coach", () => {
  test("a move off the route is taken back first, and loosens the bound by one", () => {
    const aside: Move = { from: [0, 0], to: [1, 0] };
    expect(routeAfter({ moves: walk(3), cost: 3, lowerBound: 3 }, aside, FRESH_STARTS.maze)).toEqual({
      moves: [{ from: [1, 0], to: [0, 0] }, ...walk(3)],
      cost: 4,
      lowerBound: 2,
    });
  });

  test("hints keep to their route, though every new search finds a longer one", async () => {
    const coach = new Coach(new Scope(() => {}), new Routes());
    coach.turnTo("0", undefined);
    coach.work({ route: true, advice: true });
    latest().find(walk(5), 1);
    expect(coach.hint()).toBeUndefined();
    await wait(SETTLE_MS);
    for (let made = 0; made < 5; made++) {
      const moves = coach.hint()?.moves ?? [];
      expect(moves).toEqual(walk(5 - made, made));
      coach.turnTo(`${made + 1}`, { from: `${made}`, move: moves[0] as Move, board: FRESH_STARTS.maze });
      coach.work({ route: true, advice: false });
      latest().find(walk(8, 20), 0);
    }
    expect(coach.distance("5")).toBe(0);
  });

  test("a hint on show changes only for a proof, and moves are not graded without one", async () => {
    const coach = new Coach(new Scope(() => {}), new Routes());
    const wanted = { route: true, advice: true };
    coach.turnTo("0", undefined);
    coach.work(wanted);
    latest().find(walk(9), 1);
    await wait(SETTLE_MS);
    coach.hint();
    latest().find(walk(7), 1);
    coach.work(wanted);
    expect([coach.hint()?.moves.length, coach.advice.state.is]).toEqual([9, "idle"]);
    latest().finish({ status: "solved", length: 6, cost: 6, optimal: true, moves: walk(6) });
    await wait(0);
    coach.work(wanted);
    expect([coach.hint()?.moves.length, coach.advice.state.is]).toEqual([6, "working"]);
  });
});
