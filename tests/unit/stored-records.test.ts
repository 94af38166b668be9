import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { Collection } from "../../www/src/app/library/collection";
import { Records } from "../../www/src/app/storage/records";

import { CORRIDOR, FakeStorage, fill, record, tab, texts, titled } from "./fake-storage";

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
  [record(4, "board", CORRIDOR), "later"],
])("the value %j is reported as %s, and is never touched", async (value, trouble) => {
  const unreadable = { "fewest:0:board": value, [`fewest:0:puzzle:${CORRIDOR}`]: value };
  const storage = new FakeStorage(unreadable);
  const before = tab(storage);
  await before.mine.import(CORRIDOR);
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

test("blocked storage leaves a collection that works in memory", async () => {
  const store = new Records(() => {
    throw new DOMException("", "SecurityError");
  });
  const mine = new Collection(store);
  await mine.import(CORRIDOR);
  mine.record(CORRIDOR, 2);
  const backup = `${CORRIDOR}~~~ scores\n~~~ best: 2 ${JSON.stringify(CORRIDOR)}\n~~~\n`;
  expect([store.troubles, mine.backup(), mine.best(CORRIDOR)]).toEqual([["blocked"], backup, 2]);
});

test("what did not fit is stored once a deletion makes room", async () => {
  const storage = Object.assign(new FakeStorage(), { room: 1 });
  const { store, mine } = tab(storage);
  const { added } = await mine.import(titled("old"));
  await mine.import(titled("new"));
  expect(store.troubles).toEqual(["full"]);
  expect(mine.backup()).toBe(`${titled("new")}---\n${titled("old")}`);
  for (const puzzle of added) mine.remove(puzzle);
  expect(store.troubles).toEqual([]);
  expect(texts(tab(storage).mine)).toEqual([titled("new")]);
});

test("a value that was just written or read is not decoded again", () => {
  const storage = new FakeStorage();
  fill(tab(storage).mine, "ab");
  const { store } = tab(storage);
  const parse = vi.spyOn(JSON, "parse");
  for (const text of ["a", "b"]) store.put({ kind: "work", format: 3, text });
  store.refresh(null);
  expect(parse).not.toHaveBeenCalled();
  parse.mockRestore();
});
