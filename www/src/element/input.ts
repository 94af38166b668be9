/** The keys and the dropped files that an element takes as a whole, whatever its view. */

import { openFile } from "../core/open-file";
import { beganIn, isInField, isTyping } from "../ui/events";
import type { Session } from "./session";

/** These play and step straight after a choice in a drop-down, which keeps ↑, ↓ and Enter for itself. */
const PLAYBACK_KEYS = /^( |Arrow(Left|Right)|Page(Up|Down)|Home|End)$/;

export function asksForKeyList(event: KeyboardEvent, isOpen: boolean): boolean {
  const isPlain = !event.ctrlKey && !event.metaKey && !isTyping(event);
  return isPlain && (event.key === "?" || (event.key === "Escape" && isOpen));
}

/** Gives a key to the session, unless the control with the focus has a use for it. Returns whether the session used it. */
export function sendKey(event: KeyboardEvent, session: Session): boolean {
  const { key } = event;
  if (event.ctrlKey || event.metaKey) {
    if (!/^[zy]$/i.test(key)) return false;
    session.retrace(event.shiftKey || /y/i.test(key) ? "Redo" : "Undo");
    return true;
  }
  if (session.track && PLAYBACK_KEYS.test(key) && beganIn(event, "select")) {
    // Even with no step left to take, the key must not choose another option.
    event.preventDefault();
    return session.key(key);
  }
  const isForControl = isInField(event) || (key === " " && beganIn(event, "button, summary, input, a"));
  return !isForControl && session.key(key);
}

/** Draw opens a file that is dropped on it. This handles `dragover` too, which must accept the drop first. */
export function takeDroppedFile(event: DragEvent, session: Session): void {
  if (session.state.mode !== "edit" || !event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  const [file] = event.dataTransfer.files;
  if (file) void openFile(session, file);
}
