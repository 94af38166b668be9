import * as v from "valibot";
import { storedCount, storedFlag, storedMethod, storedMode, storedText } from "../../core/stored";
import { storedChoices, storedProgress, storedSettings, storedViewing } from "../../features/stored";
import { FAMILY_NAMES } from "../../kinds/grid/family";

// The shape of stored work, format 3, which every later release must open. A field that is added must be optional.

const message = v.object({
  code: v.string(),
  line: v.nullish(storedCount, null),
  column: v.nullish(storedCount, null),
  values: v.array(v.string()),
});

export const storedDraft = v.object({
  text: v.string(),
  first: storedCount,
  count: storedCount,
  mistake: v.optional(message),
});

const link = v.object({
  method: v.optional(storedMethod),
  methodFor: v.optional(v.picklist(["search", "quiz"])),
  range: storedText,
  stops: storedText,
  controls: storedText,
  autoplay: storedFlag,
  loop: storedFlag,
  challenge: storedFlag,
});

const version = v.pipe(
  v.object({
    document: v.string(),
    isOwn: storedFlag,
    boards: v.array(storedCount),
    index: storedCount,
    notes: v.array(message),
    input: storedText,
    draft: v.optional(storedDraft),
    typedTitle: storedText,
    link: v.optional(link),
    choices: v.optional(storedChoices),
    viewings: v.record(v.string(), storedViewing),
  }),
  v.check(({ boards, index }) => index < boards.length),
);

export const WORK = v.pipe(
  v.object({
    texts: v.array(v.string()),
    past: v.array(version),
    present: version,
    future: v.array(version),
    mode: storedMode,
    choices: v.record(v.picklist(FAMILY_NAMES), storedChoices),
    settings: storedSettings,
    wayBack: v.optional(v.object({ way: v.picklist(["undo", "redo"]), steps: storedCount })),
    asking: storedText,
    /** Progress has records of its own. Only work that was migrated from format 2 brings any here. */
    progress: v.optional(v.record(v.string(), storedProgress), {}),
  }),
  v.check(({ texts, past, present, future }) =>
    [...past, present, ...future].every(({ boards }) => boards.every((number) => number < texts.length)),
  ),
);
