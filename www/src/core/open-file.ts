import { unplaced } from "../engine/fault";
import { readText } from "../ui/files";
import type { Store } from "./store";
import { loadText, refuse } from "./versions";

export async function openFile(store: Pick<Store, "dispatch">, file: File): Promise<void> {
  const unreadable = refuse(unplaced("unreadable-file", file.name));
  store.dispatch(await readText(file).then(loadText, () => unreadable));
}
