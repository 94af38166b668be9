/** Undo and redo over immutable values. */
export class History<T> {
  #past: T[] = [];
  #future: T[] = [];
  #gesture: unknown;

  constructor(public present: T) {}

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Consecutive changes of one `gesture`, such as a drag or a run of typing, are undone together. */
  push(value: T, gesture?: unknown): void {
    if (gesture === undefined || gesture !== this.#gesture) this.#past.push(this.present);
    this.#gesture = gesture;
    this.#future = [];
    this.present = value;
  }

  undo(): void {
    this.#shift(this.#past, this.#future);
  }

  redo(): void {
    this.#shift(this.#future, this.#past);
  }

  #shift(source: T[], sink: T[]): void {
    const value = source.pop();
    if (value === undefined) return;
    sink.push(this.present);
    this.present = value;
    this.#gesture = undefined;
  }
}
