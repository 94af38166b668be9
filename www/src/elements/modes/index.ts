import {
  mdiFamilyTree,
  mdiGestureTap,
  mdiHelpCircleOutline,
  mdiPencilOutline,
  mdiPlayCircleOutline,
} from "@mdi/js";
import type { Host, Mode, ModeName } from "../mode";
import { QuizMode } from "../quiz/quiz";
import { SearchMode } from "../search/search";
import { EditMode } from "./edit";
import { PlayMode } from "./play";
import { WatchMode } from "./watch";

/** The modes, in the order of their tabs. */
export const MODES: Readonly<Record<ModeName, { icon: string; create: new (host: Host) => Mode }>> = {
  edit: { icon: mdiPencilOutline, create: EditMode },
  watch: { icon: mdiPlayCircleOutline, create: WatchMode },
  play: { icon: mdiGestureTap, create: PlayMode },
  search: { icon: mdiFamilyTree, create: SearchMode },
  quiz: { icon: mdiHelpCircleOutline, create: QuizMode },
};

export const MODE_NAMES = Object.keys(MODES) as ModeName[];

export function modeOf(attribute: string | null): ModeName {
  return MODE_NAMES.find((name) => name === attribute?.trim().toLowerCase()) ?? "watch";
}
