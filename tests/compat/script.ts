// The APIs in a script that some supported browser lacks. TypeScript says which interface a name belongs to.
// Where it can't, as in much of a library, the name alone decides.

import { type Identifier, type Node, type SourceFile, SyntaxKind } from "typescript/ast";
import {
  isBindingElement,
  isIdentifier,
  isObjectBindingPattern,
  isPropertyAccessExpression,
} from "typescript/ast/is";
import { API, type Checker, type Symbol as TypeSymbol } from "typescript/sync";
import { isSuspect, isUnsupported, meaningsOf } from "./apis";
import { faultsInString } from "./strings";
import { allLacking } from "./support";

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

function nodesOf(file: SourceFile): Node[] {
  const nodes: Node[] = [];
  const visit = (node: Node): undefined => {
    nodes.push(node);
    node.forEachChild(visit);
  };
  visit(file);
  return nodes;
}

/** In `const { fullscreenElement } = document`, the name is a new variable, and the use is of a member. */
function destructuredMember(name: Identifier, checker: Checker): TypeSymbol | undefined {
  const element = name.parent;
  if (!isBindingElement(element) || !isObjectBindingPattern(element.parent)) return undefined;
  if (element.dotDotDotToken || (element.propertyName ?? element.name) !== name) return undefined;
  const type = checker.getTypeAtLocation(element.parent);
  return type && checker.getPropertyOfType(type, name.text);
}

function namedFaults(nodes: readonly Node[], checker: Checker): [Node, string][] {
  const defined = new Set(nodes.filter((node) => !isPropertyAccessExpression(node)).map(nameOf));
  // Asking for a symbol is slow, so only names that are too new somewhere are asked about.
  const suspects = nodes.filter(isIdentifier).filter(({ text }) => isSuspect(text));
  const symbols = checker.getSymbolAtLocation(suspects);
  return suspects.flatMap((node, index): [Node, string][] => {
    const name = node.text;
    const symbol = destructuredMember(node, checker) ?? symbols[index];
    const owner = symbol && platformOwner(symbol);
    if (owner !== undefined)
      return isUnsupported(owner, name) ? [[node, owner ? `${owner}.${name}` : name]] : [];
    const isUnknown = !symbol && isPropertyAccessExpression(node.parent) && !defined.has(name);
    return isUnknown && allLacking(meaningsOf(name)) ? [[node, `?.${name}`]] : [];
  });
}

export interface Use {
  /** It is `Interface.member`, a global, `?.member` where the interface is unknown, an event or a selector. */
  readonly feature: string;
  readonly path: string;
  readonly line: number;
}

/** Finds each place in these files that uses something which a supported browser lacks. */
export function unsupportedUses(paths: readonly string[]): Use[] {
  const api = new API({});
  try {
    const options = { allowJs: true, noEmit: true, types: [], lib: ["lib.esnext.d.ts", "lib.dom.d.ts"] };
    const program = api.createProgram([...paths], options);
    const { checker } = program.getProject();
    return paths.flatMap((path) => {
      const file = program.getSourceFile(path);
      if (!file) throw new Error(`TypeScript did not read ${path}`);
      const nodes = nodesOf(file);
      const quoted = nodes.flatMap((node) =>
        faultsInString(node).map((feature): [Node, string] => [node, feature]),
      );
      return [...namedFaults(nodes, checker), ...quoted].map(([node, feature]) => {
        const { line } = file.getLineAndCharacterOfPosition(node.getStart(file));
        return { feature, path, line: line + 1 };
      });
    });
  } finally {
    api.close();
  }
}
