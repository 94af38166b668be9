import { unsafeCSS } from "lit";
import exports from "../export/export.css";
import { baseStyles } from "../styles";
import moveList from "../styles/move-list.css";
import watch from "../styles/watch.css";
import app from "./app.css";
import dialog from "./dialog.css";
import gallery from "./gallery.css";
import check from "./homework/check.css";
import homework from "./homework/homework.css";
import worksheet from "./homework/worksheet.css";
import lesson from "./lesson/lesson.css";
import library from "./library/library.css";
import consent from "./own/consent.css";
import share from "./share/share.css";

export const styles = [
  ...baseStyles,
  ...[
    watch,
    moveList,
    app,
    dialog,
    gallery,
    library,
    share,
    exports,
    lesson,
    homework,
    check,
    worksheet,
    consent,
  ].map(unsafeCSS),
];
