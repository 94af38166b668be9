import { mdiMinus, mdiPlus } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Board, Movement } from "../../engine/types";
import { editWords } from "../../i18n/edit";
import { asBlocks, asCells } from "../../model/block-drawing";
import { hasBlocks, hasOpenGoal } from "../../model/blocks";
import { openGoal, resize, setException, sizeFits } from "../../model/drawing";
import { labelsOf, sizeOf } from "../../model/squares";
import { button, select } from "../../render/controls";
import { titleOf } from "../../render/heading";
import { editBoard, typeTitle } from "../../state/editing";
import type { Context } from "../mode";

/** The title, the size and the rules. `piece` is the label in hand, which can have a movement of its own. */
export function settings(context: Context, piece: string | undefined): TemplateResult {
  const { language, state } = context;
  const { board } = context.puzzle;
  const edit = (changed: Board): void => context.dispatch(editBoard(changed));
  const title = state.history.present.typedTitle ?? (board.title && titleOf(board, language));
  const words = editWords[language];
  const { rows, columns } = sizeOf(board.start);
  const movements = (Object.entries(words.movements) as [Movement, string][]).filter(
    ([movement]) => movement !== "car" || hasBlocks(board) || board.movement === movement,
  );
  const toggle = (label: string, checked: boolean, change: (checked: boolean) => Board): TemplateResult =>
    html`<label class="toggle"><input type="checkbox" .checked=${live(checked)} @change=${() => edit(change(!checked))} />${label}</label>`;
  const stepper = (
    name: string,
    value: number,
    sized: (value: number) => [number, number],
  ): TemplateResult => {
    const nudge = (icon: string, label: string, size: [number, number]): TemplateResult =>
      button({
        kind: "bare",
        icon,
        label,
        disabled: !sizeFits(...size),
        action: () => edit(resize(board, ...size)),
      });
    return html`<div class="field"><span>${name}</span><div class="stepper">
      ${nudge(mdiMinus, words.fewer(name), sized(value - 1))}<span aria-live="polite">${value}</span>${nudge(mdiPlus, words.more(name), sized(value + 1))}
    </div></div>`;
  };
  const exception = board.exceptions.find(([label]) => label === piece)?.[1];
  const varied = exception !== undefined || labelsOf(board).some((label) => label !== piece);
  return html`<div class="settings">
    <label class="field wide"><span>${words.title}</span>
      <input type="text" maxlength="200" .value=${live(title)}
        @input=${(event: Event) => context.dispatch(typeTitle((event.target as HTMLInputElement).value))} />
    </label>
    ${stepper(words.rows, rows, (value) => [value, columns])}
    ${stepper(words.columns, columns, (value) => [rows, value])}
    ${select(words.movement, movements, board.movement, (movement) => edit({ ...board, movement }))}
    ${
      piece && varied
        ? select<Movement | "">(
            words.movementOf(piece),
            [["", words.likeTheRest], ...movements],
            exception ?? "",
            (way) => edit(setException(board, piece, way || undefined)),
          )
        : nothing
    }
    <div class="row wide">
      ${toggle(words.joined, hasBlocks(board), (joined) => (joined ? asBlocks(board) : asCells(board)))}
      ${toggle(words.openGoal, hasOpenGoal(board), (isOpen) => openGoal(board, isOpen))}
    </div>
  </div>`;
}
