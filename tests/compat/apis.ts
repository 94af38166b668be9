// Looks up a script's names in browser-compat data.

import type { Identifier } from "@mdn/browser-compat-data";
import { allLacking, data, partsOf } from "./support";

const INTERFACES = new Map([
  ...partsOf(data.api),
  ...partsOf(data.javascript.builtins),
  ...partsOf(data.javascript.builtins?.Intl),
  ...partsOf(data.webassembly.api),
  ["WebAssembly", data.webassembly.api as Identifier],
]);

/** The data marks static members, and files `onclick` as `click_event`. */
const spellings = (name: string): string[] => [name, `${name}_static`, `${name.replace(/^on/, "")}_event`];

function membersCalled(name: string, owners: Iterable<Identifier | undefined>): Identifier[] {
  const keys = name.startsWith("on") ? spellings(name) : spellings(name).slice(0, 2);
  return [...owners].flatMap((owner) => keys.flatMap((key) => owner?.[key] ?? []));
}

const anyMemberCalled = new Map<string, Identifier[]>();

export function meaningsOf(name: string): Identifier[] {
  const meanings = anyMemberCalled.get(name) ?? membersCalled(name, INTERFACES.values());
  anyMemberCalled.set(name, meanings);
  return meanings;
}

/** `owner` is empty for a global. The data has no mixins such as `ParentNode`, so their members go by name. */
export function isUnsupported(owner: string, name: string): boolean {
  if (owner === "CSSStyleProperties") {
    const property = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    return allLacking([data.css.properties?.[property] ?? []].flat());
  }
  const exact = owner ? membersCalled(name, [INTERFACES.get(owner)]) : [INTERFACES.get(name) ?? []].flat();
  if (exact.length > 0) return allLacking(exact);
  const isDictionary = /(Options|Init|Descriptor|Result)$/.test(owner);
  return !isDictionary && allLacking(meaningsOf(name));
}

const suspicions = new Map<string, boolean>();

/** Whether a name means, on any interface, something that a supported browser lacks. */
export function isSuspect(name: string): boolean {
  const suspect =
    suspicions.get(name) ??
    [INTERFACES.get(name) ?? [], meaningsOf(name)].flat().some((meaning) => allLacking([meaning]));
  suspicions.set(name, suspect);
  return suspect;
}
