export function askForPersistence(): void {
  globalThis.navigator?.storage?.persist?.().catch(() => undefined);
}
