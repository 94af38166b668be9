import { isInField } from "../elements/cursor";
import { openFile } from "../elements/files";
import type { Workspace } from "../model/workspace";

export interface Receiver {
  readonly workspace: Workspace | undefined;
  /** A file is being held over the page, or no longer is. */
  hover(held: boolean): void;
  /** A paste or a drop has replaced the board. */
  replaced(): void;
}

/** Takes a puzzle that is pasted or dropped anywhere on the page. */
export function receiveInput(receiver: Receiver): void {
  const take = async (data: DataTransfer): Promise<void> => {
    const { workspace } = receiver;
    const [file] = data.files;
    // A spreadsheet puts a picture of its cells beside their text.
    const text = data.getData("text/plain");
    const loaded =
      workspace && (file && !text.includes("\n") ? await openFile(workspace, file) : workspace.load(text));
    if (loaded) receiver.replaced();
  };
  addEventListener("paste", (event) => {
    if (event.clipboardData && !isInField(event)) void take(event.clipboardData);
  });
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    receiver.hover(true);
  });
  addEventListener("dragleave", () => receiver.hover(false));
  addEventListener("drop", (event) => {
    receiver.hover(false);
    if (event.defaultPrevented || !event.dataTransfer?.files.length) return;
    event.preventDefault();
    void take(event.dataTransfer);
  });
}
