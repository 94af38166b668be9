import type { FigureKind } from "./state";
import { EMPTY_LAYOUT, type FigureParts, type Layout, type View } from "./view";

/** A mode that shows one view at a time, and passes everything on to it. */
export class Slot implements View {
  inner: View | undefined;
  #inputs: readonly unknown[] = [];

  /** Replaces the view, unless it was made from these same inputs. Returns whether it did. */
  show(inputs: readonly unknown[], create: () => View): boolean {
    const kept = this.#inputs;
    const same = inputs.length === kept.length && inputs.every((input, at) => Object.is(input, kept[at]));
    if (this.inner && same) return false;
    this.inner?.dispose?.();
    this.#inputs = inputs;
    this.inner = create();
    return true;
  }

  sync(): void {
    this.inner?.sync?.();
  }

  render(): Layout {
    return this.inner?.render() ?? EMPTY_LAYOUT;
  }

  figure(kind: FigureKind): FigureParts | undefined {
    return this.inner?.figure?.(kind);
  }

  key(key: string): boolean {
    return this.inner?.key?.(key) ?? false;
  }

  pause(): void {
    this.inner?.pause?.();
  }

  goTo(step: number): void {
    this.inner?.goTo?.(step);
  }

  dispose(): void {
    this.inner?.dispose?.();
    this.inner = undefined;
  }
}
