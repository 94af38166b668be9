/**
 * The lifetime of some work, and the way for that work to ask for a redraw. A host gives each view a scope, and
 * closes it when the view goes. Whatever was begun in the scope then stops, so a view never has to clean up.
 */
export class Scope {
  readonly #closing = new AbortController();

  constructor(readonly changed: () => void) {}

  /** Aborts when the scope closes. It can be given to `addEventListener`. */
  get signal(): AbortSignal {
    return this.#closing.signal;
  }

  onClose(cleanUp: () => void): void {
    this.signal.addEventListener("abort", cleanUp);
  }

  /** Makes a scope that closes with this one, and can also be closed sooner. */
  child(changed = this.changed): Scope {
    const child = new Scope(changed);
    this.signal.addEventListener("abort", () => child.close(), { signal: child.signal });
    return child;
  }

  close(): void {
    this.#closing.abort();
  }
}
