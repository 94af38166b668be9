// The APIs in a script that some supported browser lacks. TypeScript says which interface a name belongs to.
// Where it can't, as in much of a minified library, the name alone decides.

import type { Identifier } from "@mdn/browser-compat-data";
import { type Node, type SourceFile, SyntaxKind } from "typescript/ast";
import { isIdentifier, isPropertyAccessExpression, isStringLiteral } from "typescript/ast/is";
import { API, type Symbol as TypeSymbol } from "typescript/sync";
import { unsupportedCss } from "./css";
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

function meaningsOf(name: string): Identifier[] {
  const meanings = anyMemberCalled.get(name) ?? membersCalled(name, INTERFACES.values());
  anyMemberCalled.set(name, meanings);
  return meanings;
}

function nameOf(node: Node | undefined): string | undefined {
  const name = node && "name" in node ? (node.name as Node | undefined) : undefined;
  return name && isIdentifier(name) ? name.text : undefined;
}

/** The interface, or for a static member the variable, in which TypeScript's own library declares a symbol. */
function platformOwner(symbol: TypeSymbol): string | undefined {
  const declared = symbol.declarations.find(({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path));
  if (!declared) return undefined;
  const node = declared.resolve();
  if (node?.parent.kind === SyntaxKind.SourceFile || node?.kind === SyntaxKind.VariableDeclaration) return "";
  const owner = nameOf(node?.parent) ?? nameOf(node?.parent.parent) ?? "";
  return owner.replace(/^Readonly|Constructor$|(?<=Iterator)Object$/g, "");
}

/** `owner` is empty for a global. The data has no mixins such as `ParentNode`, so their members go by name. */
function isUnsupported(owner: string, name: string): boolean {
  if (owner === "CSSStyleProperties") {
    const property = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    return allLacking([data.css.properties?.[property] ?? []].flat());
  }
  const exact = owner ? membersCalled(name, [INTERFACES.get(owner)]) : [INTERFACES.get(name) ?? []].flat();
  if (exact.length > 0) return allLacking(exact);
  const isDictionary = /(Options|Init|Descriptor|Result)$/.test(owner);
  return !isDictionary && allLacking(meaningsOf(name));
}

function nodesOf(file: SourceFile): Node[] {
  const nodes: Node[] = [];
  const visit = (node: Node): undefined => {
    nodes.push(node);
    node.forEachChild(visit);
  };
  visit(file);
  return nodes;
}

/** The selectors that a script hands to the DOM. */
function selectorFaults(nodes: readonly Node[]): string[] {
  return nodes.filter(isStringLiteral).flatMap(({ text, parent }) => {
    const called = "expression" in parent ? nameOf(parent.expression as Node) : undefined;
    return /^(querySelector(All)?|closest|matches)$/.test(called ?? "") ? unsupportedCss(`${text}{}`) : [];
  });
}

/** Each fault is `Interface.member`, a global, `?.member` where the interface is unknown, or a selector. */
export function unsupportedApis(paths: readonly string[]): string[] {
  const api = new API({});
  try {
    const options = { allowJs: true, noEmit: true, types: [], lib: ["lib.esnext.d.ts", "lib.dom.d.ts"] };
    const program = api.createProgram([...paths], options);
    const { checker } = program.getProject();
    const faults = paths.flatMap((path) => {
      const file = program.getSourceFile(path);
      if (!file) throw new Error(`TypeScript did not read ${path}`);
      const nodes = nodesOf(file);
      const defined = new Set(nodes.filter((node) => !isPropertyAccessExpression(node)).map(nameOf));
      // Asking for a symbol is slow, so only names that are too new somewhere are asked about.
      const suspects = nodes.filter(isIdentifier).filter(({ text }) => isSuspect(text));
      const symbols = checker.getSymbolAtLocation(suspects);
      const names = suspects.flatMap(({ text: name, parent }, index) => {
        const symbol = symbols[index];
        const owner = symbol && platformOwner(symbol);
        if (owner !== undefined) return isUnsupported(owner, name) ? [owner ? `${owner}.${name}` : name] : [];
        const isUnknown = !symbol && isPropertyAccessExpression(parent) && !defined.has(name);
        return isUnknown && allLacking(meaningsOf(name)) ? [`?.${name}`] : [];
      });
      return [...names, ...selectorFaults(nodes)];
    });
    return [...new Set(faults)].sort();
  } finally {
    api.close();
  }
}

const suspicions = new Map<string, boolean>();

function isSuspect(name: string): boolean {
  const suspect =
    suspicions.get(name) ??
    [INTERFACES.get(name) ?? [], meaningsOf(name)].flat().some((meaning) => allLacking([meaning]));
  suspicions.set(name, suspect);
  return suspect;
}
