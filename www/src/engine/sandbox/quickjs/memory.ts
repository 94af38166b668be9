// The memory of QuickJS's wasm. All that the code allocates is in it, and the browser holds it to its maximum.

import { MOST_MEGABYTES } from "../compiler";

const PAGES_A_MEGABYTE = 16;
/** The wasm asks for this much to start. */
const FIRST_MEGABYTES = 16;

export class LimitedMemory extends WebAssembly.Memory {
  /** Whether the last request to grow was refused. Emscripten asks for less and less before an allocation fails. */
  isExhausted = false;

  constructor() {
    super({ initial: FIRST_MEGABYTES * PAGES_A_MEGABYTE, maximum: MOST_MEGABYTES * PAGES_A_MEGABYTE });
  }

  override grow(pages: number): number {
    this.isExhausted = true;
    const pagesBefore = super.grow(pages);
    this.isExhausted = false;
    return pagesBefore;
  }
}
