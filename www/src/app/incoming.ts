import { openFile } from "../core/open-file";
import type { Store } from "../core/store";
import { loadText } from "../core/versions";
import { isTyping } from "../ui/events";

export interface Receiver {
  /** There is no store while another page is open in place of the board. */
  readonly store: Store | undefined;
  /** A file is being held over the page, or no longer is. */
  hover(held: boolean): void;
  /** Offers pasted text to whatever is open over the board. Returns whether that took it. */
  offer(text: string): boolean;
  /** Offers files to whatever has a use for them other than as a puzzle. Returns whether that took them. */
  offerFiles(files: readonly File[]): Promise<boolean>;
  /** A paste or a drop has replaced the board. */
  replaced(): void;
}

/** Takes a puzzle that is pasted or dropped anywhere on the page, even before the app is ready for it. */
export function receiveInput(starting: Promise<Receiver>): void {
  const hover = async (held: boolean): Promise<void> => (await starting).hover(held);
  const take = async (data: DataTransfer): Promise<void> => {
    const files = [...data.files];
    const [file] = files;
    // A spreadsheet puts a picture of its cells beside their text.
    const text = data.getData("text/plain");
    const receiver = await starting;
    if (!text.includes("\n") && (await receiver.offerFiles(files))) return;
    const { store } = receiver;
    if (!store || (text && receiver.offer(text))) return;
    if (file && !text.includes("\n")) await openFile(store, file);
    else store.dispatch(loadText(text));
    if (!store.state.refusal) receiver.replaced();
  };
  addEventListener("paste", (event) => {
    if (event.clipboardData && !isTyping(event)) void take(event.clipboardData);
  });
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    void hover(true);
  });
  addEventListener("dragleave", () => void hover(false));
  addEventListener("drop", (event) => {
    void hover(false);
    if (event.defaultPrevented || !event.dataTransfer?.files.length) return;
    event.preventDefault();
    void take(event.dataTransfer);
  });
}
