/** A chance is out of 2 to this power. */
const CHANCE_BITS = 11;
const CERTAIN = 1 << CHANCE_BITS;
/** Each bit moves its chance a 32nd of the way towards what came. */
const LEARNING_SHIFT = 5;
const LEAST_RANGE_BITS = 24;

/** The chances that bits are 0, each in some context. They start even. */
export function evenChances(count: number): Uint16Array {
  return new Uint16Array(count).fill(CERTAIN / 2);
}

/** LZMA's arithmetic decoder. `range` and `code` are unsigned, and held as signed 32-bit integers for speed. */
export class RangeDecoder {
  private range = -1;
  private code = 0;
  private at = 0;

  constructor(private readonly input: Uint8Array) {
    for (let count = 0; count < 5; count++) this.takeByte();
  }

  /** One bit, whose chance is at `index`, and learns from it. */
  bit(chances: Uint16Array, index: number): number {
    const chance = chances[index] ?? 0;
    const bound = Math.imul(this.range >>> CHANCE_BITS, chance);
    const isZero = this.code >>> 0 < bound >>> 0;
    if (isZero) {
      this.range = bound;
      chances[index] = chance + ((CERTAIN - chance) >> LEARNING_SHIFT);
    } else {
      this.range = (this.range - bound) | 0;
      this.code = (this.code - bound) | 0;
      chances[index] = chance - (chance >> LEARNING_SHIFT);
    }
    this.refill();
    return isZero ? 0 : 1;
  }

  /** A number, highest bit first. Each bit's context is the bits before it, as a node of the tree at `tree`. */
  number(chances: Uint16Array, tree: number, bits: number): number {
    let node = 1;
    for (let count = 0; count < bits; count++) node = (node << 1) | this.bit(chances, tree + node);
    return node - (1 << bits);
  }

  /** The same, lowest bit first. */
  reversedNumber(chances: Uint16Array, tree: number, bits: number): number {
    const number = this.number(chances, tree, bits);
    let reversed = 0;
    for (let place = 0; place < bits; place++) reversed = (reversed << 1) | ((number >> place) & 1);
    return reversed;
  }

  /** A number whose bits all have even chances. */
  plainNumber(bits: number): number {
    let number = 0;
    for (let count = 0; count < bits; count++) {
      this.range >>>= 1;
      const isOne = this.code >>> 0 >= this.range;
      if (isOne) this.code = (this.code - this.range) | 0;
      number = (number << 1) | Number(isOne);
      this.refill();
    }
    return number;
  }

  private refill(): void {
    if (this.range >>> LEAST_RANGE_BITS > 0) return;
    this.range <<= 8;
    this.takeByte();
  }

  private takeByte(): void {
    this.code = (this.code << 8) | (this.input[this.at] ?? 0);
    this.at += 1;
  }
}
