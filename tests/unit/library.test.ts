import { readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { Collection } from "../../www/src/app/library/collection";
import { boardsOf, deckItem, type Item } from "../../www/src/app/library/item";
import { Library } from "../../www/src/app/library/library";
import { Store } from "../../www/src/app/library/store";
import { isWork } from "../../www/src/app/library/work";
import { core } from "../../www/src/engine/core";
import { Fault } from "../../www/src/engine/fault";

// What makes work sound is the state's business. Here it only matters when that is asked.
vi.mock("../../www/src/app/library/work", () => ({ isWork: vi.fn((text: string) => text !== "unsound") }));

afterEach(() => {
  vi.unstubAllGlobals();
  vi.clearAllMocks();
});

const CORRIDOR = "moves: step\nstart:\n1..\ngoal:\n..1\n";
const titled = (title: string) => `title: ${title}\n${CORRIDOR}`;

class FakeStorage implements Storage {
  readonly data: Map<string, string>;
  /** How many keys fit. */
  room = Infinity;

  constructor(content: Record<string, string> = {}) {
    this.data = new Map(Object.entries(content));
  }

  get length() {
    return this.data.size;
  }

  key = (index: number) => [...this.data.keys()][index] ?? null;
  getItem = (key: string) => this.data.get(key) ?? null;
  removeItem = (key: string) => void this.data.delete(key);
  clear = () => this.data.clear();

  setItem(key: string, value: string) {
    if (!this.data.has(key) && this.length >= this.room) throw new DOMException("", "QuotaExceededError");
    this.data.set(key, value);
  }
}

function tab(storage: Storage) {
  const store = new Store(() => storage);
  return { store, mine: new Collection(store) };
}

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

const texts = ({ items }: Collection) => items.flatMap(boardsOf);
const titleOf = (item: Item) => (item.kind === "deck" ? item.title : core.describe(item.text).board.title);
const titles = ({ items }: Collection) => items.map(titleOf).join("");
const record = (format: number, kind: string, text: string) => JSON.stringify({ format, kind, text });

/** Saves a puzzle for each letter, in that order. */
function fill(mine: Collection, letters: string) {
  mine.import([...letters].map(titled).join("---\n"));
}

function find(mine: Collection, title: string): Item {
  const item = mine.items.find((each) => titleOf(each) === title);
  if (!item) throw new Error(`No item is called ${title}`);
  return item;
}

test("format 1 opens, and opening writes nothing", () => {
  const fixture = JSON.parse(readFileSync("tests/fixtures/storage-1.json", "utf8"));
  const storage = new FakeStorage(fixture);
  const { store, mine } = tab(storage);
  expect(store.troubles).toEqual([]);
  expect(texts(mine)).toEqual([titled("走廊"), expect.stringContaining("Guarini")]);
  expect(mine.best(CORRIDOR)).toBe(2);
  expect(store.get("board")).toEqual({ kind: "board", text: texts(mine)[1] });
  expect([store.get("lang"), store.get("theme")]).toMatchObject([{ value: "zh" }, { value: "dark" }]);
  expect(Object.fromEntries(storage.data)).toEqual(fixture);
});

test("tabs that have not heard from each other keep both puzzles and the lower score", () => {
  const storage = new FakeStorage();
  const [first, second] = [tab(storage), tab(storage)];
  first.mine.import(titled("a"));
  first.mine.record(CORRIDOR, 2);
  second.mine.import(titled("b"));
  second.mine.record(CORRIDOR, 6);
  second.store.refresh(null);
  expect(texts(second.mine).sort()).toEqual([titled("a"), titled("b")]);
  expect(second.mine.best(CORRIDOR)).toBe(2);
  storage.clear();
  second.store.refresh(null);
  expect(texts(second.mine)).toEqual([]);
});

test("a score belongs to the board, whatever its title or spelling", () => {
  const storage = new FakeStorage();
  const { mine } = tab(storage);
  for (const moves of [10, 4, 8]) mine.record(titled(`${moves}`), moves);
  expect(mine.best("goal: **1\nstart: 1**\nmoves: STEP")).toBe(4);
  expect(mine.best(CORRIDOR.replace("step", "rook"))).toBeUndefined();
  expect(storage.length).toBe(1);
});

test.each([
  ["{", "damaged"],
  ["", "damaged"],
  ["null", "damaged"],
  ['{"format":1,"kind":"puzzle","text":"no puzzle","saved":1}', "damaged"],
  ['{"format":1,"kind":"lang","value":"en"}', "damaged"],
  ['{"format":1,"kind":"poem"}', "damaged"],
  ['{"format":2,"kind":"deck","title":"a","boards":["no puzzle"],"saved":1}', "damaged"],
  ['{"format":2}', "later"],
  ['{"format":2,"kind":"constructor"}', "later"],
  [record(3, "board", CORRIDOR), "later"],
])("the value %j is reported as %s, and is never touched", (value, trouble) => {
  const unreadable = { "fewest:0:board": value, [`fewest:0:puzzle:${CORRIDOR}`]: value };
  const storage = new FakeStorage(unreadable);
  const before = tab(storage);
  before.mine.import(CORRIDOR);
  before.store.put({ kind: "board", text: CORRIDOR });
  const { store, mine } = tab(storage);
  expect(store.troubles).toEqual([trouble]);
  expect(texts(mine)).toEqual([CORRIDOR]);
  expect(store.get("board")).toEqual({ kind: "board", text: CORRIDOR });
  for (const entry of store.entries) store.remove(entry);
  expect(Object.fromEntries(storage.data)).toEqual(unreadable);
});

test("a later release's write is respected before its event arrives", () => {
  const storage = new FakeStorage();
  const { store } = tab(storage);
  storage.setItem("fewest:0:board", '{"format":2}');
  store.put({ kind: "board", text: CORRIDOR });
  expect(storage.getItem("fewest:0:board")).toBe('{"format":2}');
});

test("blocked storage leaves a collection that works in memory", () => {
  const store = new Store(() => {
    throw new DOMException("", "SecurityError");
  });
  const mine = new Collection(store);
  mine.import(CORRIDOR);
  mine.record(CORRIDOR, 2);
  const backup = `${CORRIDOR}~~~ scores\n~~~ best: 2 ${JSON.stringify(CORRIDOR)}\n~~~\n`;
  expect([store.troubles, mine.text, mine.best(CORRIDOR)]).toEqual([["blocked"], backup, 2]);
});

test("what did not fit is stored once a deletion makes room", () => {
  const storage = Object.assign(new FakeStorage(), { room: 1 });
  const { store, mine } = tab(storage);
  const { added } = mine.import(titled("old"));
  mine.import(titled("new"));
  expect(store.troubles).toEqual(["full"]);
  expect(mine.text).toBe(`${titled("new")}---\n${titled("old")}`);
  for (const puzzle of added) mine.remove(puzzle);
  expect(store.troubles).toEqual([]);
  expect(texts(tab(storage).mine)).toEqual([titled("new")]);
});

test("a beaten score stays stored while the better one does not fit", () => {
  const storage = Object.assign(new FakeStorage(), { room: 1 });
  const { mine } = tab(storage);
  for (const moves of [6, 2]) mine.record(CORRIDOR, moves);
  expect([mine.best(CORRIDOR), tab(storage).mine.best(CORRIDOR)]).toEqual([2, 6]);
});

test("an export imports in its order, once, and a bad file adds nothing", () => {
  const [source, target] = [tab(new FakeStorage()).mine, tab(new FakeStorage()).mine];
  for (const text of [titled("---"), CORRIDOR, titled("a\u2028b: #1")]) source.import(text);
  expect(() => target.import(`${source.text}---\nmoves: step\nstart: 1?\ngoal: .1`)).toThrow(Fault);
  expect(target.import(source.text).added).toHaveLength(3);
  expect(target.import(source.text)).toEqual({ added: [], known: 3, scores: 0, damaged: 0 });
  expect(target.text).toBe(source.text);
});

test("a record has the lowest format that can hold it", () => {
  const storage = new FakeStorage();
  const { library } = open(storage);
  fill(library.collection, "ab");
  library.collection.add([deckItem("c", [CORRIDOR, CORRIDOR])]);
  library.collection.rename(find(library.collection, "a"), "d");
  library.collection.move(find(library.collection, "b"), 0);
  library.record(CORRIDOR, 2);
  library.prefer({ lang: "zh", theme: "dark", published: "https://example.org/" });
  library.keep("some work");
  const records = [...storage.data.values()].map((value) => JSON.parse(value));
  const kinds = (wanted: number) => records.flatMap(({ format, kind }) => (format === wanted ? [kind] : []));
  expect(kinds(1).sort()).toEqual(["best", "lang", "puzzle", "puzzle", "theme"]);
  expect(kinds(2).sort()).toEqual(["deck", "published", "work"]);
});

test("a tab restores its own before the last of any, and work before a board", () => {
  const stored = (whose: string, kinds: string[]) => {
    const values = { work: record(2, "work", whose), board: record(1, "board", titled(whose)) };
    const kept = Object.entries(values).filter(([kind]) => kinds.includes(kind));
    return new FakeStorage(Object.fromEntries(kept.map(([kind, value]) => [`fewest:0:${kind}`, value])));
  };
  const restored = (own: string[], shared: string[]) =>
    open(stored("shared", shared), stored("own", own)).library.restored();
  const both = ["board", "work"];
  expect(restored(both, both)).toEqual({ work: "own" });
  expect(restored(["board"], both)).toEqual({ board: titled("own") });
  expect(restored([], both)).toEqual({ work: "shared" });
  expect(restored([], ["board"])).toEqual({ board: titled("shared") });
  expect(restored([], [])).toBeUndefined();
});

test("what a new tab restores becomes its own", () => {
  const [shared, own] = [new FakeStorage(), new FakeStorage()];
  open(shared).library.keep("first");
  open(shared, own).library.restored();
  open(shared).library.keep("second");
  expect(open(shared, own).library.restored()).toEqual({ work: "first" });
});

test.each([record(2, "work", "unsound"), record(1, "work", "sound")])("%s is damaged, and stays", (value) => {
  const shared = new FakeStorage({ "fewest:0:work": value, "fewest:0:board": record(1, "board", CORRIDOR) });
  expect(tab(shared).store.troubles).toEqual(["damaged"]);
  const { library } = open(shared);
  expect(library.restored()).toEqual({ board: CORRIDOR });
  library.keep("new");
  expect(shared.getItem("fewest:0:work")).toBe(value);
  expect(open(shared).library.restored()).toEqual({ work: "new" });
});

test("work is checked on opening alone, and another tab's work causes no redraw", () => {
  const shared = new FakeStorage({ "fewest:0:work": record(2, "work", "found") });
  const { library, redraw, hear } = open(shared);
  for (const work of ["a", "b", "c"]) {
    library.keep(work);
    shared.setItem("fewest:0:work", record(2, "work", `another tab's ${work}`));
    hear("fewest:0:work");
  }
  expect(vi.mocked(isWork).mock.calls).toEqual([["found"]]);
  expect(redraw).not.toHaveBeenCalled();
  hear("fewest:0:theme");
  expect(redraw).toHaveBeenCalledOnce();
});

test("a value that was just written or read is not decoded again", () => {
  const storage = new FakeStorage();
  fill(tab(storage).mine, "ab");
  const { store } = tab(storage);
  const parse = vi.spyOn(JSON, "parse");
  for (const text of ["a", "b"]) store.put({ kind: "work", text });
  store.refresh(null);
  expect(parse).not.toHaveBeenCalled();
  parse.mockRestore();
});

test("the published address is remembered, and can be emptied", () => {
  const shared = new FakeStorage();
  open(shared).library.prefer({ published: "https://example.org/" });
  open(shared).library.prefer({ lang: "zh" });
  expect(open(shared).library.preferences).toEqual({ lang: "zh", published: "https://example.org/" });
  open(shared).library.prefer({ published: "" });
  expect(open(shared).library.preferences.published).toBe("");
});

test("a renamed item keeps its place, and a clash or a bad title changes nothing", () => {
  const storage = new FakeStorage();
  const { mine } = tab(storage);
  fill(mine, "abc");
  mine.add([deckItem("d", [CORRIDOR, titled("own")])]);
  mine.rename(find(mine, "b"), " x ");
  mine.rename(find(mine, "d"), "y");
  expect(titles(tab(storage).mine)).toBe("yaxc");
  expect(boardsOf(find(mine, "y"))).toEqual([CORRIDOR, titled("own")]);
  const before = new Map(storage.data);
  expect(mine.rename(find(mine, "a"), "c")).toBe("clash");
  expect(mine.rename(find(mine, "a"), "a")).toEqual(find(mine, "a"));
  for (const name of ["a", "y"]) expect(() => mine.rename(find(mine, name), "长".repeat(201))).toThrow(Fault);
  expect(storage.data).toEqual(before);
});

test("with full storage a stored item keeps its title, and one in memory can change it", () => {
  const storage = Object.assign(new FakeStorage(), { room: 2 });
  const { mine } = tab(storage);
  fill(mine, "abc");
  expect(mine.rename(find(mine, "a"), "x")).toBe("full");
  mine.rename(find(mine, "c"), "y");
  mine.move(find(mine, "b"), 0);
  expect([titles(mine), titles(tab(storage).mine)]).toEqual(["bay", "ba"]);
});

test("any item moves to any place, even among items that share one", () => {
  const letters = [..."abcd"];
  for (const step of [0, 1, 50]) {
    for (const letter of letters) {
      for (const to of letters.keys()) {
        const storage = new FakeStorage();
        const { mine } = tab(storage);
        for (const [at, each] of letters.entries()) {
          mine.restore({ kind: "puzzle", text: titled(each), saved: (3 - at) * step });
        }
        mine.move(find(mine, letter), to);
        const expected = letters.filter((other) => other !== letter).toSpliced(to, 0, letter);
        expect(titles(tab(storage).mine)).toBe(expected.join(""));
      }
    }
  }
});

test("renaming and moving respect what another tab has done, before its event arrives", () => {
  const storage = new FakeStorage();
  const first = tab(storage).mine;
  fill(first, "abcd");
  const [second, third] = [tab(storage).mine, tab(storage).mine];
  first.remove(find(first, "b"));
  first.rename(find(first, "c"), "x");
  second.move(find(second, "d"), 0);
  expect(third.rename(find(third, "c"), "y")).toBe("gone");
  expect(titles(tab(storage).mine)).toBe("dax");
});

test("an export keeps each deck with its title, and is plain puzzle text", () => {
  const [source, target] = [tab(new FakeStorage()).mine, tab(new FakeStorage()).mine];
  const boards = [titled("~~~"), CORRIDOR, CORRIDOR];
  for (const title of ["", "start: 1 / ~~~ deck: \u2028---", "第三周"]) {
    source.add([deckItem(title, boards)]);
    if (title) fill(source, title.slice(0, 1));
  }
  expect(core.read(source.text).puzzles).toEqual(texts(source));
  expect(target.import(source.text.replaceAll("\n", "\r\n")).added).toHaveLength(5);
  expect(target.items.map(boardsOf)).toEqual(source.items.map(boardsOf));
  expect(titles(target)).toBe(titles(source));
  expect(target.import(source.text)).toEqual({ added: [], known: 5, scores: 0, damaged: 0 });
});

test("a fence in the wrong place costs the grouping, but no board", () => {
  const { mine } = tab(new FakeStorage());
  mine.import(`~~~ deck: x\n${titled("a")}---\n${titled("b").replace("goal:", "~~~\ngoal:")}`);
  expect(mine.items.map(boardsOf)).toEqual([[titled("a")], [titled("b")]]);
});

const LONGER = 'title: "a" \u2028 ~~~\nmoves: step\nstart:\n1...\ngoal:\n...1\n';

/** A puzzle, a deck, and the scores of one saved board and of one that is not saved. */
function scored(): Collection {
  const { mine } = tab(new FakeStorage());
  mine.import(`${titled("a")}---\n~~~ deck: d\n${titled("b")}---\n${titled("c")}~~~\n`);
  mine.record(CORRIDOR, 4);
  mine.record(LONGER, 5);
  return mine;
}

test("a backup restores the scores that are better, and still reads as its puzzles alone", () => {
  const [source, target] = [scored(), tab(new FakeStorage()).mine];
  expect(core.read(source.text).puzzles).toEqual(["a", "b", "c"].map(titled));
  target.record(CORRIDOR, 2);
  expect(target.import(source.text.replaceAll("\n", "\r\n"))).toMatchObject({ scores: 1, damaged: 0 });
  expect([target.best(CORRIDOR), target.best(LONGER)]).toEqual([2, 5]);
  expect(target.items.map(titleOf)).toEqual(["a", "d"]);
});

test("scores with no saved puzzle are a backup too", () => {
  const [source, target] = [tab(new FakeStorage()).mine, tab(new FakeStorage()).mine];
  source.record(CORRIDOR, 4);
  expect(target.import(source.text)).toEqual({ added: [], known: 0, scores: 1, damaged: 0 });
  expect(target.best(CORRIDOR)).toBe(4);
});

test.each<[string, (text: string) => string, number]>([
  ["has no number", (text) => text.replace("best: 4", "best: -4"), 1],
  ["holds no puzzle", (text) => text.replace('4 "moves: step', '4 "moves: hop'), 1],
  ["is cut short", (text) => text.slice(0, -12), 1],
  ["was wrapped", (text) => text.replace('4 "moves: ', '4 "moves:\n'), 2],
])("a score that %s costs no puzzle and no other score", (_, damage, damaged) => {
  const { mine } = tab(new FakeStorage());
  expect(mine.import(damage(scored().text))).toMatchObject({ scores: 1, damaged });
  expect([mine.items.map(titleOf), mine.best(LONGER)]).toEqual([["a", "d"], 5]);
});

test("a backup with a mistake in a puzzle restores no score", () => {
  const { mine } = tab(new FakeStorage());
  expect(() => mine.import(scored().text.replace("moves: step", "moves: hop"))).toThrow(Fault);
  expect(mine.scores.size).toBe(0);
});
