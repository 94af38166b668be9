// The features of a style sheet that some supported browser lacks.

import type { Identifier } from "@mdn/browser-compat-data";
import { type AtRule, type Container, type Declaration, type Node, parse } from "postcss";
import { allLacking, data, lacking, partsOf } from "./support";

const css = data.css as Record<"properties" | "selectors" | "types" | "at-rules", Identifier>;

const matches = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map(([, name = ""]) => name);

function descendants(feature: Identifier): [string, Identifier][] {
  return partsOf(feature).flatMap((part) => [part, ...descendants(part[1])]);
}

const TYPES = descendants(css.types);
const LENGTHS = css.types.length;

/** The data files most units in groups. */
function unitFeature(unit: string): Identifier | undefined {
  if (unit.startsWith("cq")) return LENGTHS?.container_query_length_units;
  const viewport = { dv: "dynamic", sv: "small", lv: "large" }[unit.slice(0, 2)];
  return LENGTHS?.[viewport ? `viewport_percentage_units_${viewport}` : unit];
}

function ancestors({ parent }: Node): Container[] {
  return parent ? [parent as Container, ...ancestors(parent as Node)] : [];
}

function isGuarded(node: Node, test: string): boolean {
  return ancestors(node)
    .filter((outer): outer is AtRule => outer.type === "atrule")
    .some(({ name, params }) => name === "supports" && !params.startsWith("not") && params.includes(test));
}

function faultsOf(declaration: Declaration): string[] {
  const { prop, value, parent } = declaration;
  const property = css.properties[prop];
  const prefixes = ["-webkit-", "-moz-"].filter((prefix) =>
    parent?.some((other) => other.type === "decl" && other.prop === prefix + prop),
  );
  const isUnknown = !property && !prop.startsWith("-");
  const functions = matches(value, /([a-z][\w-]*)\(/g).filter((name) =>
    allLacking(TYPES.filter(([type]) => type === name).map(([, feature]) => feature)),
  );
  const keywords = matches(value, /(?<![\w-])([a-z][\w-]*)/g).filter(
    (word) => lacking(property?.[word], prefixes).length > 0,
  );
  const units = matches(value, /(?<![\w#-])-?[\d.]+([a-z]+)/g).filter(
    (unit) => lacking(unitFeature(unit)).length > 0,
  );
  return [
    ...(isUnknown || lacking(property, prefixes).length > 0
      ? [prop]
      : keywords.map((word) => `${prop}: ${word}`)),
    ...functions.map((name) => `${name}()`).filter((call) => !isGuarded(declaration, call.slice(0, -1))),
    ...(/\(from /.test(value) ? ["relative colours"] : []),
    ...units,
  ];
}

/** A function may be used inside an `@supports` that tests for it. */
export function unsupportedCss(text: string): string[] {
  const faults: string[] = [];
  parse(text).walk((node) => {
    if (node.type === "decl") faults.push(...faultsOf(node));
    if (node.type === "rule") {
      const pseudos = matches(node.selector, /:([a-z][\w-]*)/g);
      faults.push(
        ...pseudos.filter((name) => lacking(css.selectors[name]).length > 0).map((name) => `:${name}`),
      );
    }
    if (node.type === "atrule") {
      const rule = css["at-rules"][node.name];
      const features = matches(node.params, /\(([a-z-]+)/g).filter(
        (name) => lacking(rule?.[name]).length > 0,
      );
      if (!rule || lacking(rule).length > 0) faults.push(`@${node.name}`);
      faults.push(...features.map((name) => `@${node.name} (${name})`));
    }
    const isNested = node.type !== "decl" && ancestors(node).some(({ type }) => type === "rule");
    if (isNested && lacking(css.selectors.nesting).length > 0) faults.push("nesting");
  });
  return [...new Set(faults)];
}
