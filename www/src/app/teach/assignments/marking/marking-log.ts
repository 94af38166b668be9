/**
 * What a teacher has brought to the Mark tab, kept in IndexedDB. A class's hand-ins would not fit in `localStorage`.
 * Entries are only ever added, so two browser tabs cannot overwrite each other's.
 */

import type { FileFault } from "./files";

/** A hand-in is kept as the text of its file, which every later release can read. */
export type LoggedFile =
  { readonly path: string; readonly text: string } | { readonly path: string; readonly fault: FileFault };

/** The files of one drop, or the text of a hand-in that the teacher chose over another with the same ID. */
export type LogEntry = { readonly files: readonly LoggedFile[] } | { readonly preferred: string };

const DATABASE = "fewest-marking";
const STORE = "log";
const BY_ASSIGNMENT = "assignment";

function openDatabase(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE, 1);
    request.onupgradeneeded = () =>
      request.result
        .createObjectStore(STORE, { autoIncrement: true })
        .createIndex(BY_ASSIGNMENT, "assignment");
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Gives the result of the request that `work` makes, once its whole transaction is done. Rejects if storage is blocked or full. */
async function transact<Result>(work: (store: IDBObjectStore) => IDBRequest<Result>): Promise<Result> {
  const database = await openDatabase();
  try {
    const transaction = database.transaction(STORE, "readwrite");
    const request = work(transaction.objectStore(STORE));
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  } finally {
    database.close();
  }
}

/** `assignment` is the key under which the assignment is saved. The oldest entry comes first. */
export function readLog(assignment: string): Promise<LogEntry[]> {
  return transact((store) => store.index(BY_ASSIGNMENT).getAll(assignment));
}

export async function addToLog(assignment: string, entry: LogEntry): Promise<void> {
  await transact((store) => store.add({ ...entry, assignment }));
}

/** Gives the entries that it has erased. */
export function eraseLog(assignment: string): Promise<LogEntry[]> {
  return transact((store) => {
    const index = store.index(BY_ASSIGNMENT);
    const entries = index.getAll(assignment);
    const keys = index.getAllKeys(assignment);
    keys.onsuccess = () => {
      for (const key of keys.result) store.delete(key);
    };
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
