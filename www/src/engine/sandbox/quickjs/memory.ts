// The memory of QuickJS's wasm. All that the code allocates is in it, and the browser holds it to its maximum.

import { MOST_MEGABYTES } from "../compiler";

const PAGES_A_MEGABYTE = 16;
/** The wasm asks for this much to start. */
const FIRST_MEGABYTES = 16;
/** Emscripten grows by a fifth at a time. This leaves room for one step past the limit, in which QuickJS can stop and say where. */
const MAXIMUM_MEGABYTES = 1.5 * MOST_MEGABYTES;

export class LimitedMemory extends WebAssembly.Memory {
  /** Whether the last request to grow was refused, or came when the limit was already used up. */
  isExhausted = false;

  constructor() {
    super({ initial: FIRST_MEGABYTES * PAGES_A_MEGABYTE, maximum: MAXIMUM_MEGABYTES * PAGES_A_MEGABYTE });
  }

  /** A refusal throws. Emscripten then asks for less, before it lets an allocation fail. */
  override grow(pages: number): number {
    this.isExhausted = true;
    const pagesBefore = super.grow(pages);
    this.isExhausted = pagesBefore >= MOST_MEGABYTES * PAGES_A_MEGABYTE;
    return pagesBefore;
  }
}
