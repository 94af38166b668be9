/**
 * Large parts that few visits need. Each is a script of its own beside app.js, and is loaded when it is first used.
 * It comes by a script element, since a page that was opened from the disk may neither fetch nor import.
 */

import type { InterpreterName, PackedInterpreter } from "../engine/sandbox/interpreter";
import type { PowerPointWriter } from "./export/powerpoint/deck";
import type { ByGuide } from "./guides/content";

/** What each script provides. `EXTRAS` in scripts/build/page.mjs gives their sources. */
interface Extras extends Readonly<Record<InterpreterName, PackedInterpreter>> {
  readonly pictures: ByGuide<string>;
  readonly powerpoint: PowerPointWriter;
}

/** A script hands over what it provides on its own element, and so needs no global name. */
interface Carrier<Name extends keyof Extras> extends HTMLScriptElement {
  provided?: Extras[Name];
}

/** The element is known only while its script first runs. */
const ownScript = globalThis.document?.currentScript as HTMLScriptElement | null | undefined;
const loaded: { -readonly [Name in keyof Extras]?: Extras[Name] } = {};

export function extraFile(name: keyof Extras): string {
  return `${name}.js`;
}

/** An extra's entry calls this, as it runs. */
export function provide<Name extends keyof Extras>(provided: Extras[Name]): void {
  Object.assign(document.currentScript ?? {}, { provided });
}

/** An interpreter, which is plain data, as an element of an offline page. `loadExtra` finds it there. Gives nothing if it can't be loaded. */
export async function inlineExtra(name: InterpreterName): Promise<string | undefined> {
  const provided = await loadExtra(name);
  const json = provided && JSON.stringify(provided).replaceAll("<", "\\u003c");
  return json && `<script type="application/json" data-extra="${name}">${json}</script>`;
}

/** Gives nothing if the script is missing or blocked, or if an offline page was saved without it. The next call tries again. */
export async function loadExtra<Name extends keyof Extras>(name: Name): Promise<Extras[Name] | undefined> {
  const inline = document.querySelector(`script[data-extra="${name}"]`)?.textContent;
  if (inline) loaded[name] ??= JSON.parse(inline);
  if (loaded[name] || !ownScript?.src) return loaded[name];
  const script: Carrier<Name> = Object.assign(document.createElement("script"), {
    src: new URL(extraFile(name), ownScript.src).href,
    nonce: ownScript.nonce,
  });
  await new Promise((resolve) => {
    script.onload = resolve;
    script.onerror = resolve;
    document.head.append(script);
  });
  script.remove();
  loaded[name] = script.provided;
  return script.provided;
}
