import { mdiHelpCircleOutline } from "@mdi/js";
import type { Tab } from "../../core/view";
import pictures from "./pictures.css";
import styles from "./quiz.css";
import { quizStep } from "./state";
import { QuizView } from "./view";

export const quizTab: Tab = {
  icon: mdiHelpCircleOutline,
  styles: [styles, pictures],
  step: quizStep,
  givesAnswerAway: false,
  create: (context, scope) => new QuizView(context, scope),
};
