import * as v from "valibot";
import { storedCount, storedText } from "../../core/stored";
import { EXERCISES } from "./question";

const quiz = v.object({
  step: storedCount,
  given: v.record(v.string(), v.number()),
  right: storedCount,
  answered: storedCount,
  order: storedText,
});

export const storedQuizzes = v.record(v.string(), quiz);
export const storedQuizSettings = v.object({ exercise: v.optional(v.picklist(EXERCISES)) });
