import type { Owner } from "../ui/dialog";
import type { Library } from "./library/library";
import type { Slides } from "./present/slides";
import type { PublishedAddress } from "./share/published";
import type { HandInViewer } from "./teach/assignments/answers/hand-in-viewer";

/** What the app lends to a page. */
export interface Services {
  /** The app's element, which a dialog needs. */
  readonly owner: Owner;
  readonly library: Library;
  readonly published: PublishedAddress;
  readonly viewer: HandInViewer;
  /** The text of the board that the page has taken the place of. */
  boardOnShow(): string;
  present(slides: Slides): void;
}
