import {
  mdiFamilyTree,
  mdiGestureTap,
  mdiHelpCircleOutline,
  mdiPencilOutline,
  mdiPlayCircleOutline,
} from "@mdi/js";
import type { ModeName } from "../../state/state";
import type { Context, Extras, Mode } from "../mode";
import { QuizMode } from "../quiz/quiz";
import { SearchMode } from "../search/search";
import { EditMode } from "./edit";
import { PlayMode } from "./play";
import { WatchMode } from "./watch";

interface Tab {
  readonly icon: string;
  readonly create: (context: Context, extras: Extras) => Mode;
}

export const MODES: Readonly<Record<ModeName, Tab>> = {
  edit: { icon: mdiPencilOutline, create: (context) => new EditMode(context) },
  watch: { icon: mdiPlayCircleOutline, create: (context) => new WatchMode(context) },
  play: { icon: mdiGestureTap, create: (context, extras) => new PlayMode(context, extras) },
  search: { icon: mdiFamilyTree, create: (context, extras) => new SearchMode(context, extras) },
  quiz: { icon: mdiHelpCircleOutline, create: (context, extras) => new QuizMode(context, extras) },
};
