import { stepOf } from "../progress";
import { playsByItself } from "../shown";
import type { State } from "../state";
import { type Transport, transportKey } from "./transport";

/** A view whose keys, and the element's `play`, `pause` and `goTo`, all go to one player. */
export abstract class PlayedView {
  protected abstract readonly player: Transport;

  key(key: string): boolean {
    return transportKey(this.player, key);
  }

  play(): void {
    this.player.play();
  }

  pause(): void {
    this.player.pause();
  }

  goTo(step: number): void {
    this.player.seek(step);
  }

  /** Opens at the step that the state has reached. */
  protected resume(state: State): void {
    this.player.seek(stepOf(state));
    if (playsByItself(state)) this.player.play();
  }
}
