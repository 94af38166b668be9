// The licences of what is bundled: whole in NOTICES.txt, and in each script as far as they ask to be.

import { root } from "../shell.mjs";
import { licenceIn } from "./components.mjs";

/** @typedef {import("./components.mjs").Component} Component */

/** The licences whose text must go with every copy, each with the pattern that finds it in a licence file. */
const TERMS = new Map([
  ["OFL-1.1", /SIL OPEN FONT LICENSE Version 1\.1[\s\S]*/],
  ["MIT", /Permission is hereby granted, free of charge.*?DEALINGS\s+IN\s+THE\s+SOFTWARE\./s],
  ["BSD-3-Clause", /Redistribution and use in source.*?SUCH\s+DAMAGE\./s],
  ["ISC", /Permission to use, copy, modify.*?PERFORMANCE\s+OF\s+THIS\s+SOFTWARE\./s],
]);

/** Icons are credited to their makers, whom a package's fields do not name, with the address of their licence. */
const ICON_CREDITS = new Map([
  [
    "@fortawesome/free-solid-svg-icons",
    "Font Awesome Free icons, (c) Fonticons, Inc., fontawesome.com: https://creativecommons.org/licenses/by/4.0",
  ],
  ["@mdi/js", "Material Design Icons, by Pictogrammers: https://www.apache.org/licenses/LICENSE-2.0"],
]);

/** This licence lets its text be in the documentation instead. */
const UNICODE = "Unicode data, (c) Unicode, Inc.: Unicode-3.0";

/** @returns {Component[]} */
function withoutPackages() {
  const text = licenceIn(root);
  return [
    { name: "Fewest", version: "", licence: "MIT", authors: [], text },
    {
      name: "Rust's standard library",
      version: "",
      licence: "MIT OR Apache-2.0",
      authors: ["The Rust Project Developers"],
      text: "",
    },
  ];
}

/**
 * The licence under which a component is used, where it offers a choice.
 * @param {Component} component
 */
function chosenLicence({ name, licence }) {
  const [choice = "", ...further] = licence.split(" AND ");
  const chosen = choice.match(/[\w.-]+/g)?.find((id) => TERMS.has(id));
  if (chosen && further.every((id) => id === "Unicode-3.0")) return chosen;
  throw new Error(`scripts/build/notices.mjs does not know what the licence of ${name} asks for: ${licence}`);
}

/**
 * The copyright lines of its licence files, or else its authors.
 * @param {Component} component
 */
function holdersOf({ text, authors }) {
  const lines = [...text.matchAll(/^(?:Copyright|\S+ copyright(?= \(c\))) (?:\([cC]\) |(?=\d))(.*)/gm)].map(
    ([, holder = ""]) => holder,
  );
  return (lines.length > 0 ? lines : authors).map((holder) => holder.replace(/ <.*>|\.?\s*$/g, ""));
}

/**
 * @param {string} licence
 * @param {Component[]} components some of which may ship no licence file
 */
function termsOf(licence, components) {
  const pattern = TERMS.get(licence);
  const terms = components.map(({ text }) => pattern?.exec(text)?.[0]).find(Boolean);
  if (!terms) throw new Error(`No bundled package holds the text of the licence ${licence}`);
  return terms;
}

/**
 * The comment that a script carries: for each licence, its copyright holders and then its text, once.
 * @param {Component[]} bundled
 * @param {Component[]} others from which a licence's text is taken, if none of those bundled ships it
 */
export function scriptNotice(bundled, others = []) {
  const code = [...withoutPackages(), ...bundled].filter(({ name }) => !ICON_CREDITS.has(name));
  const sections = [...new Set(code.map(chosenLicence))].map((licence) => {
    const users = code.filter((component) => chosenLicence(component) === licence);
    const named = [...new Set(users.flatMap(holdersOf))];
    // An author who also has a copyright line, which starts with its year, is named once.
    const holders = named.filter((holder) => !named.some((other) => other.endsWith(` ${holder}`))).join("; ");
    return `${licence}: Copyright (c) ${holders}.\n${termsOf(licence, [...users, ...others]).replace(/\s+/g, " ")}`;
  });
  const credits = bundled.flatMap(({ name }) => ICON_CREDITS.get(name) ?? []);
  if (bundled.some(({ licence }) => licence.includes("Unicode-3.0"))) credits.push(UNICODE);
  const text = ["Fewest. See NOTICES.txt.", ...sections, ...credits].join("\n");
  // The scripts are ASCII, so that the encoding of the page that loads them does not matter.
  return `/*! ${text.normalize("NFKD").replace(/[^\n -~]/g, "")} */\n`;
}

/**
 * The text of NOTICES.txt.
 * @param {Component[]} bundled
 */
export function fullNotices(bundled) {
  const all = [...withoutPackages(), ...bundled];
  /** @param {Component} component */
  const standardText = (component) =>
    `Copyright (c) ${holdersOf(component).join("; ")}\n\n${termsOf(chosenLicence(component), all)}`;
  const parts = all.map((component) => {
    const { name, version, licence, text } = component;
    return `${`${name} ${version}`.trim()} (licence: ${licence})\n\n${text || standardText(component)}`;
  });
  return `${parts.join(`\n\n${"=".repeat(78)}\n`)}\n`;
}
