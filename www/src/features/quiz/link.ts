import { chooseByLink } from "../../core/choosing";
import type { LinkPart } from "../../core/view";
import { methodIn, methodKeys } from "../strategy/link";
import { namedMethod } from "../strategy/state";
import { exerciseOf, isGameExercise, pickExercise, quizStrategy } from "./state";

/** A link to a quiz names its search and its heuristic, unless the exercise is a game, which has neither. */
export const quizLink: LinkPart = {
  write(state) {
    if (isGameExercise(state)) return { exercise: exerciseOf(state) };
    const strategy = quizStrategy(state);
    const isNamed = namedMethod(state, "quiz").algorithm !== undefined;
    return {
      exercise: exerciseOf(state),
      ...methodKeys({ ...strategy, algorithm: isNamed ? strategy.algorithm : undefined }),
    };
  },

  read: (keys) => [pickExercise(keys.exercise), chooseByLink("quiz", methodIn(keys))],
};
