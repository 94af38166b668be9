import { PlayedView } from "../../core/playhead/played-view";
import { Stepper } from "../../core/playhead/stepper";
import { reach } from "../../core/progress";
import type { Context } from "../../core/view";
import { LogTimeline } from "./track";

/** The playback of a view whose searches are logged. */
export class LogPlayer extends PlayedView {
  protected readonly timeline: LogTimeline;
  protected readonly player: Stepper;

  constructor(protected readonly context: Context) {
    super();
    this.timeline = new LogTimeline(() => context.changed());
    this.player = new Stepper(context, this.timeline);
    this.resume(context.state);
  }

  /** The search's own step at the playhead. */
  protected get searchStep(): number {
    return this.timeline.shown;
  }

  /** Takes up the number of steps, once that is known, and records the search's step at the playhead. */
  protected follow(length: number | undefined): void {
    const { timeline, player } = this;
    timeline.length = length;
    if (length === undefined) return;
    if (player.step < player.first || player.step > player.last) player.seek(player.step);
    this.context.dispatch(reach(this.searchStep));
  }
}
