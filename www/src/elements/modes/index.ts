import {
  mdiFamilyTree,
  mdiGestureTap,
  mdiHelpCircleOutline,
  mdiPencilOutline,
  mdiPlayCircleOutline,
} from "@mdi/js";
import type { ModeName } from "../../state/state";
import type { Context, Mode } from "../mode";
import { QuizMode } from "../quiz/quiz";
import { SearchMode } from "../search/search";
import { EditMode } from "./edit";
import { PlayMode } from "./play";
import { WatchMode } from "./watch";

interface Tab {
  readonly icon: string;
  readonly create: (context: Context) => Mode;
}

export const MODES: Readonly<Record<ModeName, Tab>> = {
  edit: { icon: mdiPencilOutline, create: (context) => new EditMode(context) },
  watch: { icon: mdiPlayCircleOutline, create: (context) => new WatchMode(context) },
  play: { icon: mdiGestureTap, create: (context) => new PlayMode(context) },
  search: { icon: mdiFamilyTree, create: (context) => new SearchMode(context) },
  quiz: { icon: mdiHelpCircleOutline, create: (context) => new QuizMode(context) },
};
