import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Collection } from "../../www/src/app/library/collection";
import { Store } from "../../www/src/app/library/store";
import { Fault } from "../../www/src/engine/fault";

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

const texts = ({ puzzles }: Collection) => puzzles.map(({ text }) => text);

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
  first.mine.add(titled("a"));
  first.mine.record(CORRIDOR, 2);
  second.mine.add(titled("b"));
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
  ['{"format":2}', "later"],
])("the value %j is reported as %s, and is never touched", (value, trouble) => {
  const unreadable = { "fewest:0:board": value, [`fewest:0:puzzle:${CORRIDOR}`]: value };
  const storage = new FakeStorage(unreadable);
  const before = tab(storage);
  before.mine.add(CORRIDOR);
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
  mine.add(CORRIDOR);
  mine.record(CORRIDOR, 2);
  expect([store.troubles, mine.text, mine.best(CORRIDOR)]).toEqual([["blocked"], CORRIDOR, 2]);
});

test("what did not fit is stored once a deletion makes room", () => {
  const storage = Object.assign(new FakeStorage(), { room: 1 });
  const { store, mine } = tab(storage);
  const { added } = mine.add(titled("old"));
  mine.add(titled("new"));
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
  for (const text of [titled("---"), CORRIDOR, titled("a\u2028b: #1")]) source.add(text);
  expect(() => target.add(`${source.text}---\nmoves: step\nstart: 1?\ngoal: .1`)).toThrow(Fault);
  expect(target.add(source.text).added).toHaveLength(3);
  expect(target.add(source.text)).toEqual({ added: [], known: 3 });
  expect(target.text).toBe(source.text);
});
