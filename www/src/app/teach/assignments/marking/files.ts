/** Opens what a teacher has dropped in: hand-ins, and zips of them. No file can stop the others from being read. */

import { type UnzipFileInfo, type Unzipped, unzipSync } from "fflate";
import { readText } from "../../../../ui/files";
import { giveWay } from "../../../export/work";
import type { Unreadable } from "../../../storage/entry";
import type { HandIn } from "../format/hand-in";
import { MOST_HAND_IN_BYTES, readHandIn } from "../format/hand-in";

/** A zip may be this large, hold this many files, and unpack into this much. */
export const ZIP_LIMITS = { bytes: 100e6, files: 5000, unpackedBytes: 200e6 };

export type FileFault =
  | Unreadable
  | "unreadable"
  | "foreign"
  | "too-large"
  | "zip-damaged"
  | "zip-too-large"
  | "zip-too-many"
  | "zip-empty";

export interface Received {
  /** Its name, after that of any zip and folder that it was in. */
  readonly path: string;
  readonly content: HandIn | FileFault;
}

/** What an operating system adds to a zip. */
const CLUTTER = /\/$|(^|\/)(__MACOSX\/|\.DS_Store$|Thumbs\.db$|desktop\.ini$)/;

class TooMany extends Error {}

function isZip(name: string): boolean {
  return /\.zip$/i.test(name);
}

/** Reads only the zip's directory, and only as far as the limit. */
function listZip(bytes: Uint8Array): UnzipFileInfo[] | FileFault {
  const listed: UnzipFileInfo[] = [];
  let seen = 0;
  const note = (file: UnzipFileInfo): boolean => {
    // Moodle and macOS each add up to one more entry for every file.
    if (++seen > 3 * ZIP_LIMITS.files) throw new TooMany();
    if (!CLUTTER.test(file.name)) listed.push(file);
    return false;
  };
  try {
    unzipSync(bytes, { filter: note });
  } catch (error) {
    return error instanceof TooMany ? "zip-too-many" : "zip-damaged";
  }
  if (listed.length > ZIP_LIMITS.files) return "zip-too-many";
  const unpackedBytes = listed.filter(isSmall).reduce((sum, { originalSize }) => sum + originalSize, 0);
  if (unpackedBytes > ZIP_LIMITS.unpackedBytes) return "zip-too-large";
  return listed.length > 0 ? listed : "zip-empty";
}

function isSmall({ size, originalSize }: UnzipFileInfo): boolean {
  return Math.max(size, originalSize) <= MOST_HAND_IN_BYTES;
}

/** One damaged file makes fflate give up on all, so the halves are then tried apart. */
function extract(bytes: Uint8Array, files: readonly UnzipFileInfo[]): Unzipped {
  const names = new Set(files.map(({ name }) => name));
  try {
    return unzipSync(bytes, { filter: (file) => names.has(file.name) && isSmall(file) });
  } catch {
    const half = Math.floor(files.length / 2);
    return half === 0
      ? {}
      : { ...extract(bytes, files.slice(0, half)), ...extract(bytes, files.slice(half)) };
  }
}

/** A student may have zipped their own file, so one zip inside another is opened too. */
async function readZip(path: string, zip: Blob, depth: number, signal: AbortSignal): Promise<Received[]> {
  if (zip.size > ZIP_LIMITS.bytes) return [{ path, content: "zip-too-large" }];
  const buffer = await zip.arrayBuffer().catch(() => undefined);
  if (!buffer) return [{ path, content: "unreadable" }];
  const bytes = new Uint8Array(buffer);
  const listed = listZip(bytes);
  if (typeof listed === "string") return [{ path, content: listed }];
  const unzipped = extract(bytes, listed.filter(isSmall));
  const received: Received[] = [];
  for (const file of listed) {
    const inner = `${path}/${file.name}`;
    const content = Object.hasOwn(unzipped, file.name) && unzipped[file.name];
    if (content)
      received.push(
        ...(await readOne(inner, new Blob([content as Uint8Array<ArrayBuffer>]), depth + 1, signal)),
      );
    else received.push({ path: inner, content: isSmall(file) ? "damaged" : "too-large" });
  }
  return received;
}

/** A folder cannot be read, and nor can a file that has been moved since it was chosen. */
export async function readHandInFile(file: Blob): Promise<HandIn | FileFault> {
  if (file.size > MOST_HAND_IN_BYTES) return "too-large";
  return readText(file).then(readHandIn, () => "unreadable");
}

async function readOne(path: string, file: Blob, depth: number, signal: AbortSignal): Promise<Received[]> {
  await giveWay(signal);
  if (isZip(path) && depth < 2) return readZip(path, file, depth, signal);
  return [{ path, content: await readHandInFile(file) }];
}

export async function readFiles(files: readonly File[], signal: AbortSignal): Promise<Received[]> {
  const received: Received[] = [];
  for (const file of files) received.push(...(await readOne(file.name, file, 0, signal)));
  return received;
}
