import { afterEach, expect, test, vi } from "vitest";
import { Announcer } from "../../www/src/core/announcer";
import { Playhead } from "../../www/src/core/playhead/playhead";
import { initialState } from "../../www/src/core/versions";
import { Scope } from "../../www/src/engine/scope";
import { THE_END } from "../../www/src/engine/steps";
import { Task } from "../../www/src/engine/task";
import { solutionStep } from "../../www/src/features/solution/state";

afterEach(() => void vi.unstubAllGlobals());

/** A playhead on a track. `run` lets frames of 100 ms go by. */
function playheadOn(track, author = {}) {
  let frame: ((now: number) => void) | undefined;
  let now = 0;
  vi.stubGlobal("matchMedia", () => ({ matches: false }));
  vi.stubGlobal("performance", { now: () => now });
  vi.stubGlobal("requestAnimationFrame", (callback) => {
    frame = callback;
    return 1;
  });
  const host = {
    state: { ...initialState("moves: step\nstart: 1.\ngoal: .1"), author },
    counter: solutionStep,
    track: { of: "moves", ...track },
    dispatch(action) {
      host.state = action(host.state);
    },
    changed() {},
    companions: [],
  };
  const run = (frames: number) => {
    for (let count = 0; count < frames; count++) {
      const due = frame;
      frame = undefined;
      now += 100;
      due?.(now);
    }
  };
  return { head: new Playhead(host), host, run, stateStep: () => solutionStep.of(host.state) };
}

test("playing ends on the last step of the range", () => {
  const { head, run, stateStep } = playheadOn({ length: 10 }, { range: "3-8" });
  expect(head.step).toBe(3);
  head.play();
  run(100);
  expect([head.time, stateStep(), head.isPlaying, head.stepBy(1)]).toEqual([8, 8, false, false]);
});

test("pausing lets the piece land", () => {
  const { head, run } = playheadOn({ length: 4 });
  head.play();
  run(1);
  head.pause();
  expect(head.time).toBeCloseTo(1 / 7);
  run(10);
  expect([head.time, head.isPlaying]).toEqual([1, false]);
});

test("quick steps never leave the picture more than a move behind", () => {
  const { head } = playheadOn({ length: 9 });
  for (let press = 0; press < 5; press++) head.stepBy(1);
  expect([head.step, head.time]).toEqual([5, 4]);
});

test("a step that something else sets ends playback, with no signal", () => {
  const { head, host, run } = playheadOn({ length: 9 });
  head.play();
  run(3);
  host.dispatch(solutionStep.goTo(6));
  run(20);
  expect([head.step, head.time, head.isPlaying]).toEqual([6, 6, false]);
});

test("a loop rests on its last step, and begins again", () => {
  const { head, run, stateStep } = playheadOn({ length: 2 }, { loop: true });
  head.play();
  run(20);
  expect([stateStep(), head.isPlaying]).toEqual([2, true]);
  run(12);
  expect([stateStep(), head.isPlaying]).toEqual([1, true]);
});

test("a step past the end waits in the state until the length is known", () => {
  const { head, host, stateStep } = playheadOn({
    of: "search",
    length: undefined,
    status: "working",
    shown: 0,
  });
  head.seek(head.last);
  expect([head.sync(), stateStep(), head.hasArrived]).toEqual([false, THE_END, false]);
  host.track = { of: "search", length: 40, status: "done", shown: 40 };
  expect([head.sync(), stateStep(), head.hasArrived]).toEqual([true, 40, true]);
});

test("a search waits for each step to arrive, and goes back to the step on show if that is cancelled", () => {
  const { head, host, run, stateStep } = playheadOn({ of: "search", length: 50, status: "done", shown: 0 });
  head.play();
  run(1);
  host.track = { ...host.track, status: "working" };
  run(100);
  expect(stateStep()).toBe(1);
  host.track = { ...host.track, status: "cancelled" };
  head.sync();
  expect([stateStep(), head.isPlaying]).toEqual([0, false]);
});

test("with visits, the playhead counts those and the state keeps the search's own step", () => {
  const { head, stateStep } = playheadOn({ of: "search", length: 90, visits: [1, 7, 30] });
  head.seek(2);
  expect([head.step, head.last, stateStep()]).toEqual([2, 3, 7]);
  expect([head.stepBy(1), stateStep(), head.stepBy(1)]).toEqual([true, 30, false]);
});

test("the announcer skips the opening step and those that fly past, and says the one that playback rests on", () => {
  const playhead = { isHurrying: false };
  const said: string[] = [];
  const announcer = new Announcer(playhead, () => said.push(announcer.text));
  const view = {};
  for (const [step, isHurrying] of [
    [0, false],
    [1, false],
    [1, false],
    [2, true],
    [3, true],
    [3, false],
  ]) {
    playhead.isHurrying = isHurrying;
    announcer.follow(view, step, () => `step ${step}`);
  }
  expect(said).toEqual(["step 1", "step 3"]);
});

test("closing a scope stops the work in it and in its children, and leaves its parent's", async () => {
  const parent = new Scope(() => {});
  const child = parent.child();
  const tasks = [parent, child, child.child()].map((scope) => new Task(scope));
  const signals: AbortSignal[] = [];
  for (const task of tasks) void task.start(({ signal }) => new Promise(() => signals.push(signal)));
  child.close();
  expect(signals.map(({ aborted }) => aborted)).toEqual([false, true, true]);
  expect(tasks.map(({ state }) => state.is)).toEqual(["working", "idle", "idle"]);
});
