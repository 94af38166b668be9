import { mdiHelpCircleOutline } from "@mdi/js";
import type { Tab } from "../../core/view";
import styles from "./quiz.css";
import { quizStep } from "./state";
import { QuizView } from "./view";

export const quizTab: Tab = {
  icon: mdiHelpCircleOutline,
  styles: [styles],
  step: quizStep,
  givesAnswerAway: false,
  create: (context, scope) => new QuizView(context, scope),
};
