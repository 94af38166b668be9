import type { HandIn } from "../format/hand-in";
import { readHandIn, writeHandIn } from "../format/hand-in";
import type { Received } from "./files";
import type { LogEntry, LoggedFile } from "./marking-log";
import { addToLog, eraseLog, readLog } from "./marking-log";
import type { Pile } from "./pile";
import { pileOf } from "./pile";

function logged({ path, content }: Received): LoggedFile {
  return typeof content === "string" ? { path, fault: content } : { path, text: writeHandIn(content) };
}

/** The files that have come in for one assignment, and the teacher's choices among them. Both outlast the page. */
export class Inbox {
  /** False once the browser has refused to store something, which then lasts only while the page is open. */
  isSaving = true;
  /** Each file is found by its path and its content together, so one that is dropped a second time counts once. */
  readonly #received = new Map<string, Received>();
  /** The hand-ins that the teacher has chosen over others with the same ID. */
  #preferred: HandIn[] = [];

  /** `key` is that of the saved assignment. */
  constructor(
    private readonly key: string,
    private readonly changed: () => void,
  ) {}

  /** Takes in what earlier visits have left, and says whether there was anything. */
  async restore(): Promise<boolean> {
    const entries = (await this.#stored(readLog(this.key))) ?? [];
    for (const entry of entries) this.#replay(entry);
    return entries.length > 0;
  }

  async add(received: readonly Received[]): Promise<void> {
    const files: LoggedFile[] = [];
    for (const one of received) {
      const file = logged(one);
      if (this.#take(file, one)) files.push(file);
    }
    if (files.length > 0) await this.#stored(addToLog(this.key, { files }));
  }

  prefer(handIn: HandIn): void {
    this.#preferred.push(handIn);
    void this.#stored(addToLog(this.key, { preferred: writeHandIn(handIn) }));
  }

  clear(): void {
    this.#received.clear();
    this.#preferred = [];
    void this.#stored(eraseLog(this.key));
  }

  /** `assignment` is the id that a hand-in must carry. */
  pileFor(assignment: string): Pile {
    return pileOf([...this.#received.values()], assignment, this.#preferred);
  }

  /** Says whether the file is new. */
  #take(file: LoggedFile, received: Received): boolean {
    const identity = JSON.stringify(file);
    if (this.#received.has(identity)) return false;
    this.#received.set(identity, received);
    return true;
  }

  #replay(entry: LogEntry): void {
    if ("files" in entry) {
      for (const file of entry.files)
        this.#take(file, { path: file.path, content: "text" in file ? readHandIn(file.text) : file.fault });
      return;
    }
    const chosen = [...this.#received.values()]
      .map(({ content }) => content)
      .find(
        (content): content is HandIn =>
          typeof content === "object" && writeHandIn(content) === entry.preferred,
      );
    if (chosen) this.#preferred.push(chosen);
  }

  #stored<Result>(work: Promise<Result>): Promise<Result | undefined> {
    return work.catch(() => {
      this.isSaving = false;
      this.changed();
      return undefined;
    });
  }
}
