import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { run } from "../../www/src/engine/client";
import { Scope } from "../../www/src/engine/scope";
import { Task } from "../../www/src/engine/task";
import { say } from "../../www/src/i18n/messages";
import { HOPELESS } from "../browser/engine-boards";

const reportError = vi.fn();
const bug = () => new TypeError("a bug");

beforeEach(() => {
  reportError.mockClear();
  vi.stubGlobal("reportError", reportError);
});

afterEach(() => {
  vi.unstubAllGlobals();
});

test("a bug fails the task and is reported, and the solver is not blamed", async () => {
  const [task, error] = [new Task(new Scope(() => {})), bug()];
  await expect(task.start(() => Promise.reject(error))).rejects.toBe(error);
  expect(reportError.mock.calls).toEqual([[error]]);
  const { state } = task;
  if (state.is !== "failed") throw new Error(`The task is ${state.is}`);
  expect(say(state.problem, "en")).toMatch(/^Something went wrong in this page/);
  expect(say(state.problem, "zh")).toMatch(/^页面/);
});

test("a bug in work that was dropped is reported, and changes nothing", async () => {
  const [task, error] = [new Task(new Scope(() => {})), bug()];
  const work = task.start(() => Promise.reject(error));
  task.reset();
  await expect(work).rejects.toBe(error);
  expect(reportError.mock.calls).toEqual([[error]]);
  expect(task.state).toEqual({ is: "idle" });
});

test("neither a refusal nor a cancellation is reported", async () => {
  const task = new Task(new Scope(() => {}));
  const solve = (puzzle: string) => task.start((control) => run("solve", { puzzle, options: {} }, control));
  await expect(solve("moves: camel")).rejects.toMatchObject({ name: "Fault" });
  expect(task.state).toMatchObject({ is: "failed", problem: { line: 1 } });
  const endless = solve(HOPELESS);
  task.cancel();
  await expect(endless).rejects.toMatchObject({ name: "AbortError" });
  expect(task.state.is).toBe("cancelled");
  expect(reportError).not.toHaveBeenCalled();
});
