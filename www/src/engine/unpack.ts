// A wasm's bytes, from the text that the build embeds: base64 of gzip.

import packed from "../../generated/packed-wasm.js";

/** Fetching a `data:` URL would do this too, but a strict Content Security Policy forbids it. */
function decode(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  // `Uint8Array.from` would make a call for each byte, and this runs before any of it is optimised.
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** Gives the engine, unless it is given other text. */
export function unpack(text = packed): Promise<ArrayBuffer> {
  // A blob would give a stream too, but a browser reads a blob through another process.
  const gzipped = new ReadableStream<Uint8Array<ArrayBuffer>>({
    start(controller) {
      controller.enqueue(decode(text));
      controller.close();
    },
  });
  return new Response(gzipped.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
