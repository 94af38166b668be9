import { unsafeCSS } from "lit";
import { baseStyles } from "../element/styles";

import consent from "../features/heuristic/consent.css";
import heuristic from "../features/heuristic/heuristic.css";
import watch from "../features/solution/solution.css";
import moveList from "../kinds/move-list.css";
import dialog from "../ui/dialog.css";
import app from "./app.css";
import exports from "./export/export.css";
import families from "./gallery/families.css";
import gallery from "./gallery/gallery.css";
import guide from "./guides/guide.css";
import lesson from "./lessons/lesson.css";
import lessonList from "./lessons/list.css";
import prediction from "./lessons/prediction.css";
import slide from "./lessons/slide.css";
import library from "./library/library.css";
import share from "./share/share.css";
import answers from "./teach/assignments/answers/answers.css";
import doing from "./teach/assignments/doing/doing.css";
import marking from "./teach/assignments/marking/marking.css";
import setting from "./teach/assignments/setting/setting.css";
import check from "./teach/check.css";
import teach from "./teach/teach.css";
import worksheet from "./teach/worksheet/worksheet.css";

export const styles = [
  ...baseStyles,
  ...[
    watch,
    moveList,
    app,
    dialog,
    families,
    gallery,
    library,
    share,
    exports,
    guide,
    lesson,
    lessonList,
    prediction,
    slide,
    teach,
    check,
    worksheet,
    answers,
    doing,
    setting,
    marking,
    consent,
    heuristic,
  ].map(unsafeCSS),
];
