import {
  mdiFamilyTree,
  mdiGestureTap,
  mdiHelpCircleOutline,
  mdiPencilOutline,
  mdiPlayCircleOutline,
} from "@mdi/js";
import type { ModeName } from "../core/state";
import type { Context, View } from "../core/view";
import { DrawView } from "./draw/view";
import { PlayView } from "./play/view";
import { QuizView } from "./quiz/view";
import { SearchView } from "./search/view";
import { SolutionView } from "./solution/view";

interface Tab {
  readonly icon: string;
  readonly create: (context: Context) => View;
}

export const MODES: Readonly<Record<ModeName, Tab>> = {
  edit: { icon: mdiPencilOutline, create: (context) => new DrawView(context) },
  watch: { icon: mdiPlayCircleOutline, create: (context) => new SolutionView(context) },
  play: { icon: mdiGestureTap, create: (context) => new PlayView(context) },
  search: { icon: mdiFamilyTree, create: (context) => new SearchView(context) },
  quiz: { icon: mdiHelpCircleOutline, create: (context) => new QuizView(context) },
};
