import { afterEach, expect, test, vi } from "vitest";
import { deckItem } from "../../www/src/app/library/item";
import { Library } from "../../www/src/app/library/library";
import { isWork } from "../../www/src/app/storage/work";
import { initialState } from "../../www/src/core/versions";

import { CORRIDOR, FakeStorage, fill, find, record, tab, titled } from "./fake-storage";

// What makes work sound is the state's business. Here it only matters when that is asked.
vi.mock("../../www/src/app/storage/work", () => ({
  isWork: vi.fn(({ text }) => text !== "unsound"),
  writeWork: ({ mode: text }) => ({ kind: "work", format: 3, text }),
}));

/** A state whose work is stored as this text. */
const working = (text: string) => ({ ...initialState(CORRIDOR), mode: text });

afterEach(() => {
  vi.unstubAllGlobals();
  vi.clearAllMocks();
});

/** A tab's library. `hear` gives it the event for another tab's change to a key. */
function open(shared: Storage, own: Storage = new FakeStorage()) {
  const events = new EventTarget();
  vi.stubGlobal("localStorage", shared);
  vi.stubGlobal("sessionStorage", own);
  vi.stubGlobal("addEventListener", events.addEventListener.bind(events));
  const redraw = vi.fn();
  const hear = (key: string) => events.dispatchEvent(Object.assign(new Event("storage"), { key }));
  return { library: new Library(redraw), redraw, hear };
}

test("every record is written in the latest format", () => {
  const storage = new FakeStorage();
  const { library } = open(storage);
  fill(library.collection, "ab");
  library.collection.add([deckItem("c", [CORRIDOR, CORRIDOR])]);
  library.collection.rename(find(library.collection, "a"), "d");
  library.collection.move(find(library.collection, "b"), 0);
  library.record(CORRIDOR, 2);
  library.prefer({ lang: "zh", theme: "dark", published: "https://example.org/" });
  library.keep(working("some work"));
  const records = [...storage.data.values()].map((value) => JSON.parse(value));
  const kinds = (wanted: number) => records.flatMap(({ format, kind }) => (format === wanted ? [kind] : []));
  expect([...kinds(1), ...kinds(2)]).toEqual([]);
  expect(kinds(3).sort()).toEqual(["best", "deck", "lang", "published", "puzzle", "puzzle", "theme", "work"]);
});

test("a tab restores its own before the last of any, and work before a board", () => {
  const stored = (whose: string, kinds: string[]) => {
    const values = { work: record(2, "work", whose), board: record(1, "board", titled(whose)) };
    const kept = Object.entries(values).filter(([kind]) => kinds.includes(kind));
    return new FakeStorage(Object.fromEntries(kept.map(([kind, value]) => [`fewest:0:${kind}`, value])));
  };
  const restored = (own: string[], shared: string[]) =>
    open(stored("shared", shared), stored("own", own)).library.lastWork();
  const both = ["board", "work"];
  expect(restored(both, both)).toMatchObject({ kind: "work", text: "own" });
  expect(restored(["board"], both)).toMatchObject({ kind: "board", text: titled("own") });
  expect(restored([], both)).toMatchObject({ kind: "work", text: "shared" });
  expect(restored([], ["board"])).toMatchObject({ kind: "board", text: titled("shared") });
  expect(restored([], [])).toBeUndefined();
});

test("what a new tab restores becomes its own", () => {
  const [shared, own] = [new FakeStorage(), new FakeStorage()];
  open(shared).library.keep(working("first"));
  open(shared, own).library.lastWork();
  open(shared).library.keep(working("second"));
  expect(open(shared, own).library.lastWork()).toMatchObject({ kind: "work", text: "first" });
});

test.each([record(2, "work", "unsound"), record(1, "work", "sound")])("%s is damaged, and stays", (value) => {
  const shared = new FakeStorage({ "fewest:0:work": value, "fewest:0:board": record(1, "board", CORRIDOR) });
  expect(tab(shared).store.troubles).toEqual(["damaged"]);
  const { library } = open(shared);
  expect(library.lastWork()).toMatchObject({ kind: "board", text: CORRIDOR });
  library.keep(working("new"));
  expect(shared.getItem("fewest:0:work")).toBe(value);
  expect(open(shared).library.lastWork()).toMatchObject({ kind: "work", text: "new" });
});

test("work is checked on opening alone, and another tab's work causes no redraw", () => {
  const shared = new FakeStorage({ "fewest:0:work": record(2, "work", "found") });
  const { library, redraw, hear } = open(shared);
  for (const work of ["a", "b", "c"]) {
    library.keep(working(work));
    shared.setItem("fewest:0:work", record(2, "work", `another tab's ${work}`));
    hear("fewest:0:work");
  }
  expect(vi.mocked(isWork).mock.calls).toMatchObject([[{ text: "found" }]]);
  expect(redraw).not.toHaveBeenCalled();
  hear("fewest:0:theme");
  expect(redraw).toHaveBeenCalledOnce();
});

test("the published address is remembered, and can be emptied", () => {
  const shared = new FakeStorage();
  open(shared).library.prefer({ published: "https://example.org/" });
  open(shared).library.prefer({ lang: "zh" });
  expect(open(shared).library.preferences).toEqual({ lang: "zh", published: "https://example.org/" });
  open(shared).library.prefer({ published: "" });
  expect(open(shared).library.preferences.published).toBe("");
});
