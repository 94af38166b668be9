/**
 * What a teacher has brought to the Mark tab, kept in IndexedDB. A class's hand-ins would not fit in `localStorage`.
 * Entries are only ever added, so two browser tabs cannot overwrite each other's.
 */

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { FileFault } from "./files";

/** A hand-in is kept as the text of its file, which every later release can read. */
export type LoggedFile =
  { readonly path: string; readonly text: string } | { readonly path: string; readonly fault: FileFault };

/** The files of one drop, or the text of a hand-in that the teacher chose over another with the same ID. */
export type LogEntry = { readonly files: readonly LoggedFile[] } | { readonly preferred: string };

interface Schema extends DBSchema {
  log: { key: number; value: LogEntry & { readonly assignment: string }; indexes: { assignment: string } };
}

/** Rejects if storage is blocked or full. */
async function withDatabase<Result>(
  work: (database: IDBPDatabase<Schema>) => Promise<Result>,
): Promise<Result> {
  const database = await openDB<Schema>("fewest-marking", 1, {
    upgrade(created) {
      created.createObjectStore("log", { autoIncrement: true }).createIndex("assignment", "assignment");
    },
  });
  return work(database).finally(() => database.close());
}

/** `assignment` is the key under which the assignment is saved. The oldest entry comes first. */
export function readLog(assignment: string): Promise<LogEntry[]> {
  return withDatabase((database) => database.getAllFromIndex("log", "assignment", assignment));
}

export async function addToLog(assignment: string, entry: LogEntry): Promise<void> {
  await withDatabase((database) => database.add("log", { ...entry, assignment }));
}

/** Gives the entries that it has erased. */
export function eraseLog(assignment: string): Promise<LogEntry[]> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction("log", "readwrite");
    const index = store.index("assignment");
    const [entries, keys] = await Promise.all([index.getAll(assignment), index.getAllKeys(assignment)]);
    await Promise.all([...keys.map((key) => store.delete(key)), done]);
    return entries;
  });
}

/** Erases an assignment's log, and gives the function that puts it back. Where storage is blocked there is no log. */
export function eraseLogUndoably(assignment: string): () => Promise<void> {
  const erased = eraseLog(assignment).catch((): LogEntry[] => []);
  return async () => {
    for (const entry of await erased) await addToLog(assignment, entry);
  };
}
