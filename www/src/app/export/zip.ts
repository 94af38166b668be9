import { Zip, ZipDeflate, ZipPassThrough } from "fflate";
import { giveWay } from "./work";

export interface ZipEntry {
  readonly path: string;
  readonly read: () => Blob | Uint8Array;
}

/** Text is compressed in pieces of this many bytes, between which the page gets its turns. */
const PIECE = 200_000;

/** Making a blob is slow, however small it is. What has been written goes into one only once it has this many bytes. */
const BATCH = 4e6;

/** Some programs read a name as UTF-8 only if its file comes from Unix. */
const PLAIN_UNIX_FILE = { os: 3, attrs: 0o100644 * 2 ** 16 };

/** A zip of these files, in this order. A PNG is compressed already. */
export async function zipOf(entries: readonly ZipEntry[], type: string, signal?: AbortSignal): Promise<Blob> {
  const written: Blob[] = [];
  let batch: Uint8Array<ArrayBuffer>[] = [];
  let batchBytes = 0;
  const zip = new Zip((error, bytes, isLast) => {
    if (error) throw error;
    batch.push(bytes as Uint8Array<ArrayBuffer>);
    batchBytes += bytes.length;
    if (batchBytes < BATCH && !isLast) return;
    written.push(new Blob(batch));
    batch = [];
    batchBytes = 0;
  });
  for (const { path, read } of entries) {
    const file = path.endsWith(".png") ? new ZipPassThrough(path) : new ZipDeflate(path);
    zip.add(Object.assign(file, PLAIN_UNIX_FILE));
    const content = read();
    const bytes = content instanceof Blob ? new Uint8Array(await content.arrayBuffer()) : content;
    for (let start = 0; start < bytes.length; start += PIECE) {
      await giveWay(signal);
      file.push(bytes.subarray(start, start + PIECE));
    }
    file.push(new Uint8Array(), true);
  }
  zip.end();
  return new Blob(written, { type });
}
