// What browser-compat data says of the oldest supported browsers.

import { createRequire } from "node:module";
import type { BrowserName, CompatData, Identifier, SimpleSupportStatement } from "@mdn/browser-compat-data";
import { OLDEST, versionNumber } from "../../scripts/build/browsers.mjs";

export const data: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** A partial implementation does not count, since the missing part may be a whole device, such as the iPhone. */
function covers(statement: SimpleSupportStatement, version: string, prefixes: readonly string[]): boolean {
  const { version_added: added, version_removed: removed, flags, prefix, alternative_name } = statement;
  if (!added || added === "preview" || flags || alternative_name || statement.partial_implementation)
    return false;
  if (prefix && !prefixes.includes(prefix)) return false;
  const reached = (other: string) => versionNumber(other.replace("≤", "")) <= versionNumber(version);
  return reached(added) && !(removed && removed !== "preview" && reached(removed));
}

/** The browsers that lack a feature, even under one of `prefixes`. */
export function lacking(feature: Identifier | undefined, prefixes: readonly string[] = []): string[] {
  const support = feature?.__compat?.support;
  if (!support) return [];
  return Object.entries(OLDEST)
    .filter(([browser, version]) => {
      const statements = [support[browser as BrowserName] ?? []].flat();
      return !statements.some((statement) => covers(statement, version, prefixes));
    })
    .map(([browser]) => browser);
}

/** The features directly inside another, by name. */
export function partsOf(feature: Identifier | undefined): [string, Identifier][] {
  return Object.entries(feature ?? {}).filter(([name]) => name !== "__compat") as [string, Identifier][];
}

/** Where a name may mean several features, it is a fault only if no meaning works everywhere. */
export function allLacking(meanings: readonly Identifier[]): boolean {
  return meanings.length > 0 && meanings.every((meaning) => lacking(meaning).length > 0);
}
