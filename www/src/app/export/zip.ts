import { Zip, ZipDeflate, ZipPassThrough } from "fflate";
import { giveWay } from "./work";

export interface ZipEntry {
  readonly path: string;
  readonly read: () => Blob;
}

/** Text is compressed in pieces of this many bytes, between which the page gets its turns. */
const PIECE = 200_000;

/** Some programs read a name as UTF-8 only if its file comes from Unix. */
const PLAIN_UNIX_FILE = { os: 3, attrs: 0o100644 * 2 ** 16 };

/** A zip of these files, in this order. A PNG is compressed already. */
export async function zipOf(entries: readonly ZipEntry[], type: string, signal?: AbortSignal): Promise<Blob> {
  const written: Blob[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    written.push(new Blob([bytes as Uint8Array<ArrayBuffer>]));
  });
  for (const { path, read } of entries) {
    const file = path.endsWith(".png") ? new ZipPassThrough(path) : new ZipDeflate(path);
    zip.add(Object.assign(file, PLAIN_UNIX_FILE));
    const bytes = new Uint8Array(await read().arrayBuffer());
    for (let start = 0; start < bytes.length; start += PIECE) {
      await giveWay(signal);
      file.push(bytes.subarray(start, start + PIECE));
    }
    file.push(new Uint8Array(), true);
  }
  zip.end();
  return new Blob(written, { type });
}
