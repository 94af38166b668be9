import type { TemplateResult } from "lit";
import type { Lang } from "../i18n/table";
import type { Slides } from "./present/slides";

/** How the app is being shown. */
export interface Setting {
  readonly lang: Lang;
  readonly theme: string;
  readonly presenting: boolean;
}

/** Something that a link opens in place of the app's board: a lesson, a guide, a worksheet or an assignment. */
export interface Page {
  /** Whether it prints as bare paper, with nothing of the app round it. */
  readonly isHandout?: boolean;
  /** What Present goes through, if this page can be presented. */
  readonly slides?: Slides | undefined;
  title(lang: Lang): string;
  render(setting: Setting): TemplateResult;
  /** Takes files that are dropped on the page. */
  takeFiles?(files: readonly File[]): void;
  /** The app calls this once the page is first on the screen. */
  opened?(): void;
}
