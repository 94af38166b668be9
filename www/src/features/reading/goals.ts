import { html, nothing } from "lit";
import { askForAnswer } from "../../core/answer/secrecy";
import type { Verdict } from "../../core/answer/verdict";
import type { Context } from "../../core/view";
import type { UsualGoal } from "../../engine/types";
import { list } from "../../i18n/table";
import { gridOf } from "../../kinds";
import { thumbnail } from "../../kinds/grid/picture/board";
import { still } from "../../kinds/grid/picture/scene";
import type { Content } from "../../ui/controls";
import { goalWords } from "./goal-words";
import { chooseGoal, goalsOnOffer, isChosen } from "./tile-goals";

/** The usual goals of tiles that came with none, one click each. */
export function goalChooser(context: Context): Content {
  const { state, puzzle, language } = context;
  const goals = goalsOnOffer(state);
  if (goals.length === 0) return nothing;
  const words = goalWords[language];
  const choose = (goal: UsualGoal): void => {
    if (!isChosen(state, goal)) context.dispatch(chooseGoal(goal.name));
    if (state.mode === "watch") context.dispatch(askForAnswer);
  };
  return html`<div class="goals" role="group" aria-label=${words.question}>
    <p class="muted">${words.question}</p>
    ${goals.map(
      (
        goal,
      ) => html`<button type="button" class="button" aria-pressed=${isChosen(state, goal)} @click=${() => choose(goal)}>
        <span aria-hidden="true">${thumbnail(still(gridOf(puzzle.board), goal.grid), "")}</span>${words.names[goal.name]}
      </button>`,
    )}
  </div>`;
}

/** A board that is impossible only for the goal that was assumed says so, since that is seldom what was meant. */
export function withOtherGoals(verdict: Verdict, { state, language }: Context): Verdict {
  const reachable = goalsOnOffer(state).filter((goal) => goal.reachable);
  if (verdict.kind !== "impossible" || reachable.length === 0) return verdict;
  const words = goalWords[language];
  const names = reachable.map(({ name }) => `“${words.names[name]}”`);
  return { ...verdict, aside: words.forThisGoal, detail: words.others(list(names, language)) };
}
