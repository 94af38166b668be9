import { LogTimeline } from "../../model/map/log-timeline";
import { transportKey } from "../../render/transport";
import { reach, stepOf } from "../../state/progress";
import { playsByItself } from "../../state/shown";
import type { Context } from "../mode";
import { Stepper } from "../search/stepper";

/** The playback of a view whose searches are logged. */
export class LogPlayer {
  protected readonly timeline: LogTimeline;
  protected readonly stepper: Stepper;

  constructor(protected readonly context: Context) {
    this.timeline = new LogTimeline(() => context.changed());
    this.stepper = new Stepper(context, this.timeline);
    this.stepper.seek(stepOf(context.state));
    if (playsByItself(context.state)) this.stepper.play();
  }

  key(key: string): boolean {
    return transportKey(this.stepper, key);
  }

  play(): void {
    this.stepper.play();
  }

  pause(): void {
    this.stepper.pause();
  }

  goTo(step: number): void {
    this.stepper.seek(step);
  }

  /** Takes up the number of steps, once that is known, and records the search's step at the playhead. */
  protected follow(length: number | undefined, searchStep: () => number = () => this.timeline.shown): void {
    const { timeline, stepper } = this;
    timeline.length = length;
    if (length === undefined) return;
    if (stepper.step < stepper.first || stepper.step > stepper.last) stepper.seek(stepper.step);
    this.context.dispatch(reach(searchStep()));
  }
}
