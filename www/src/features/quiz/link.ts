import { chooseByLink } from "../../core/choosing";
import type { LinkPart } from "../../core/view";
import { methodIn } from "../strategy/link";
import { namedMethod } from "../strategy/state";
import { exerciseOf, isGameExercise, pickExercise, quizStrategy } from "./state";

/** A link to a quiz names its search and its heuristic, unless the exercise is a game, which has neither. */
export const quizLink: LinkPart = {
  write(state) {
    if (isGameExercise(state)) return { exercise: exerciseOf(state) };
    const { algorithm, heuristic } = quizStrategy(state);
    const isNamed = namedMethod(state, "quiz").algorithm !== undefined;
    return { exercise: exerciseOf(state), algorithm: isNamed ? algorithm : undefined, heuristic };
  },

  read: (keys) => [pickExercise(keys.exercise), chooseByLink("quiz", methodIn(keys))],
};
