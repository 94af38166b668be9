/**
 * Asks the browser not to erase the storage by itself. Firefox puts that question to the user, so call this only
 * when they save something. A refusal changes nothing here, and a plain-HTTP page has no way to ask.
 */
export function askForPersistence(): void {
  globalThis.navigator?.storage?.persist?.().catch(() => undefined);
}
