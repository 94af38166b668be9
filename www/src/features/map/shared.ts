import { html, nothing } from "lit";
import { choicesOf, choose } from "../../core/choosing";
import type { Context } from "../../core/view";
import { Scope } from "../../engine/scope";
import type { Task } from "../../engine/task";
import type { Content } from "../../ui/controls";
import { button } from "../../ui/controls";
import { menuGroup } from "../../ui/menu-group";
import { note, taskStatus } from "../../ui/status";
import { MAP_LAYOUTS } from "./layout";
import { Mapping } from "./mapping";
import { mapWords } from "./words";

const latest = new WeakMap<Context, Mapping>();

/** The map of the board on show. It outlives a view, so another algorithm or another tab finds it as it was left. */
export function mappingOf(context: Context): Mapping {
  const { puzzle, state } = context;
  const { layout } = choicesOf(state, "map");
  const known = latest.get(context);
  if (known?.puzzle === puzzle.text && known.layout === layout) return known;
  known?.release();
  const mapping = new Mapping(puzzle.text, layout, new Scope(() => context.changed()));
  latest.set(context, mapping);
  return mapping;
}

/** Gives up unfinished work on the map when the view that needs it goes. */
export function useMapping(context: Context, scope: Scope): void {
  scope.onClose(() => latest.get(context)?.release());
}

/** The choice between Shape and Rings. It is left out for a search's own tree, which is always in rings. */
export function layoutSwitch(context: Context): Content {
  const { task, layout } = mappingOf(context);
  const words = mapWords[context.language];
  const shown = layout ?? task.value?.places.layout;
  if (!shown || task.value === null) return nothing;
  return menuGroup(
    words.layout,
    html`${MAP_LAYOUTS.map((name) =>
      button({
        kind: "quiet",
        label: words.layouts[name],
        hint: words.layoutHints[name],
        pressed: name === shown,
        action: () => context.dispatch(choose("map", { layout: name })),
      }),
    )}`,
  );
}

/** The progress, the error or the cancelling of the first of these that has any. A task that is reset starts again. */
export function mapStatus(
  context: Context,
  tasks: readonly Pick<Task<unknown>, "state" | "cancel" | "reset">[],
): Content {
  const words = mapWords[context.language];
  for (const task of tasks) {
    if (task.state.is === "cancelled")
      return html`<div class="row">${note(words.cancelled)}${button({ label: words.again, action: () => task.reset() })}</div>`;
    const status = taskStatus(task, context.language, words.working);
    if (status !== nothing) return status;
  }
  return nothing;
}
