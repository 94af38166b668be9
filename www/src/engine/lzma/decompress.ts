/**
 * Unpacks a `.lzma` file, as the build writes it: with the default properties, and with its size in the header.
 * The libraries that do this are slower and larger, or fetch a `data:` URL, which a strict policy forbids.
 */

import { evenChances, RangeDecoder } from "./range-decoder";

const SIZE_AT = 5;
const HEADER_BYTES = 13;
/** A literal's context is the top 3 bits of the byte before it. */
const LITERAL_CONTEXT_BITS = 3;
/** Three trees of 256: one for a plain literal, and two for one that follows a match. */
const LITERAL_CHANCES = 3 * 256;
/** Other contexts include the place in the output, modulo 4. */
const PHASES = 4;
const SHORTEST_MATCH = 2;

/** A state sums up the last few items. The first 7 follow a literal, and the others a match. */
const STATES = 12;
const LITERAL_STATES = 7;
const STATE_AFTER_LITERAL = [0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 4, 5];

/** A length is one of the 8 shortest, one of the next 8, or one of 256 more. */
class Lengths {
  private readonly choices = evenChances(2);
  private readonly short = evenChances(PHASES * 8);
  private readonly middle = evenChances(PHASES * 8);
  private readonly long = evenChances(256);

  read(bits: RangeDecoder, phase: number): number {
    if (!bits.bit(this.choices, 0)) return SHORTEST_MATCH + bits.number(this.short, phase * 8, 3);
    if (!bits.bit(this.choices, 1)) return SHORTEST_MATCH + 8 + bits.number(this.middle, phase * 8, 3);
    return SHORTEST_MATCH + 16 + bits.number(this.long, 0, 8);
  }
}

/** A distance, less 1, is given by a slot that holds its size and top two bits, and then by its other bits. */
class Distances {
  private readonly slots = evenChances(4 * 64);
  private readonly near = evenChances(128);
  private readonly lowest = evenChances(16);

  read(bits: RangeDecoder, length: number): number {
    const slot = bits.number(this.slots, Math.min(length - SHORTEST_MATCH, 3) * 64, 6);
    if (slot < 4) return slot;
    const others = (slot >> 1) - 1;
    const top = (2 | (slot & 1)) << others;
    if (top < this.near.length) return top + bits.reversedNumber(this.near, top - slot, others);
    return top + (bits.plainNumber(others - 4) << 4) + bits.reversedNumber(this.lowest, 0, 4);
  }
}

/** The stream is a run of items: literals, matches, and repeats of one of the last four distances. */
class Decoder {
  private readonly literals = evenChances(LITERAL_CHANCES << LITERAL_CONTEXT_BITS);
  private readonly isMatch = evenChances(STATES * PHASES);
  private readonly isRepeat = evenChances(STATES);
  private readonly isOlder = evenChances(3 * STATES);
  private readonly isLongRepeat = evenChances(STATES * PHASES);
  private readonly matchLengths = new Lengths();
  private readonly repeatLengths = new Lengths();
  private readonly distances = new Distances();
  /** The last four distances, less 1, the latest first. */
  private readonly recent = new Int32Array(4);
  private state = 0;
  private at = 0;

  constructor(
    private readonly bits: RangeDecoder,
    private readonly output: Uint8Array,
  ) {}

  run(): void {
    while (this.at < this.output.length) {
      const phase = this.at % PHASES;
      if (!this.bits.bit(this.isMatch, this.state * PHASES + phase)) this.literal();
      else if (this.bits.bit(this.isRepeat, this.state)) this.repeat(phase);
      else this.match(phase);
    }
  }

  /** After a match, the byte that would have continued it is a context too, until a bit differs from it. */
  private literal(): void {
    const { bits, literals, output, at } = this;
    const before = at > 0 ? (output[at - 1] ?? 0) : 0;
    const trees = LITERAL_CHANCES * (before >> (8 - LITERAL_CONTEXT_BITS));
    let agrees = this.state >= LITERAL_STATES;
    const expected = agrees ? (output[this.source()] ?? 0) : 0;
    let node = 1;
    for (let place = 7; place >= 0; place--) {
      const expectedBit = (expected >> place) & 1;
      const bit = bits.bit(literals, trees + (agrees ? (1 + expectedBit) * 256 : 0) + node);
      agrees &&= bit === expectedBit;
      node = (node << 1) | bit;
    }
    output[at] = node - 256;
    this.at += 1;
    this.state = STATE_AFTER_LITERAL[this.state] ?? 0;
  }

  private match(phase: number): void {
    const length = this.matchLengths.read(this.bits, phase);
    this.bringToFront(3, this.distances.read(this.bits, length));
    this.state = this.state < LITERAL_STATES ? 7 : 10;
    this.copy(length);
  }

  private repeat(phase: number): void {
    const { bits, state } = this;
    let age = 0;
    while (age < 3 && bits.bit(this.isOlder, age * STATES + state)) age += 1;
    const isOneByte = age === 0 && !bits.bit(this.isLongRepeat, state * PHASES + phase);
    this.bringToFront(age, this.recent[age] ?? 0);
    if (state >= LITERAL_STATES) this.state = 11;
    else this.state = isOneByte ? 9 : 8;
    this.copy(isOneByte ? 1 : this.repeatLengths.read(bits, phase));
  }

  /** Makes a distance the latest, in place of the one of this age. */
  private bringToFront(age: number, distance: number): void {
    const { recent } = this;
    for (let older = age; older > 0; older--) recent[older] = recent[older - 1] ?? 0;
    recent[0] = distance;
  }

  private source(): number {
    return this.at - (this.recent[0] ?? 0) - 1;
  }

  /** Byte by byte, since a match may overlap itself. */
  private copy(length: number): void {
    const { output, at } = this;
    const source = this.source();
    for (let count = 0; count < length; count++) output[at + count] = output[source + count] ?? 0;
    this.at += length;
  }
}

export function decompress(file: Uint8Array): Uint8Array<ArrayBuffer> {
  const size = new DataView(file.buffer, file.byteOffset).getUint32(SIZE_AT, true);
  const output = new Uint8Array(size);
  new Decoder(new RangeDecoder(file.subarray(HEADER_BYTES)), output).run();
  return output;
}
