// The wasm's bytes, from the text that the build embeds: base64 of gzip.

import packed from "../../generated/packed-wasm.js";

/** Fetching a `data:` URL would do this too, but a strict Content Security Policy forbids it. */
function decode(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  // `Uint8Array.from` would make a call for each byte, and this runs before any of it is optimised.
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

export function unpack(): Promise<ArrayBuffer> {
  const gzipped = new Blob([decode(packed)]).stream();
  return new Response(gzipped.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
