// The selectors and events that a script names in strings, and that some supported browser lacks.

import type { Node } from "typescript/ast";
import {
  isCallExpression,
  isIdentifier,
  isPropertyAccessExpression,
  isStringLiteral,
  isTemplateHead,
  isTemplateMiddle,
} from "typescript/ast/is";
import { meaningsOf } from "./apis";
import { unsupportedCss } from "./css";
import { allLacking } from "./support";

/** The name of the function or method that takes this node as its first argument. */
function calledWith(node: Node): string {
  const call = node.parent;
  if (!isCallExpression(call) || call.arguments[0] !== node) return "";
  const called = isPropertyAccessExpression(call.expression) ? call.expression.name : call.expression;
  return isIdentifier(called) ? called.text : "";
}

function eventFaults(name: string | undefined): string[] {
  return name && allLacking(meaningsOf(`${name}_event`)) ? [`${name} event`] : [];
}

export function faultsInString(node: Node): string[] {
  // A Lit template binds a listener with `@name=` just before a value.
  if (isTemplateHead(node) || isTemplateMiddle(node)) return eventFaults(/@(\w+)=$/.exec(node.text)?.[1]);
  if (!isStringLiteral(node)) return [];
  const called = calledWith(node);
  if (called === "addEventListener") return eventFaults(node.text);
  return /^(querySelector(All)?|closest|matches)$/.test(called) ? unsupportedCss(`${node.text}{}`) : [];
}
