import type { ZipEntry } from "../zip";
import { zipOf } from "../zip";

/**
 * The build gives PptxGenJS this in place of JSZip, of which it uses three methods.
 * JSZip would decode every picture in one task, which freezes the page, and would bring a second compressor.
 */

const POWERPOINT = "application/vnd.openxmlformats-officedocument.presentationml.presentation";

function decoded(base64: string): Uint8Array {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

export default class ZipForPptxGenJS {
  readonly #entries = new Map<string, ZipEntry>();

  /** A folder needs no entry of its own. */
  folder(): this {
    return this;
  }

  file(path: string, content: string, { base64 = false } = {}): void {
    this.#entries.set(path, {
      path,
      read: () => (base64 ? decoded(content) : new TextEncoder().encode(content)),
    });
  }

  generateAsync(): Promise<Blob> {
    return zipOf([...this.#entries.values()], POWERPOINT);
  }
}
