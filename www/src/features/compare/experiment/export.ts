import { givenTitle } from "../../../kinds/heading";
import type { Picture } from "../../../ui/picture/picture";
import { experimentStage, experimentSummary, type Report } from "./table";
import { experimentWordsOn } from "./words";

export function experimentPicture(report: Report): Picture {
  const { board, lang } = report;
  return {
    title: givenTitle(board, lang),
    subtitle: experimentWordsOn(board, lang).about,
    sentence: experimentSummary(report),
    body: experimentStage(report),
    width: "content",
    lang,
  };
}
