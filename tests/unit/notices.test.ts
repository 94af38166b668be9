import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packagesOf } from "../../scripts/build/components.mjs";
import { scriptNotice } from "../../scripts/build/notices.mjs";
import { dist } from "../../scripts/shell.mjs";

const built = (name: string) => readFileSync(join(dist, name), "utf8");
const noticeOf = (name: string) => /\/\*! Fewest.*?\*\//s.exec(built(name))?.[0] ?? "";

test("NOTICES.txt lists what is bundled, and no tool", () => {
  const names = built("NOTICES.txt").match(/^\S+(?= [\d.]+ \(licence: )/gm);
  const bundled = [
    "fflate",
    "pptxgenjs",
    "valibot",
    "@micropython/micropython-webassembly-pyscript",
    "@lit-labs/ssr-dom-shim",
    "lit-html",
    "@mdi/js",
    "wasm-bindgen",
    "serde",
  ];
  expect(names).toEqual(expect.arrayContaining(bundled));
  for (const tool of ["esbuild", "marked", "serde_derive"]) expect(names).not.toContain(tool);
});

test("a package that ships no licence file gets its author and the licence's text", () => {
  expect(built("NOTICES.txt")).toMatch(
    /ssr-dom-shim .*\n\nCopyright \(c\) Google LLC\n\nRedistribution and use/,
  );
});

test.each(["fewest.js", "fewest.mjs", "app.js"])("%s carries each licence once, and its credits", (name) => {
  const notice = noticeOf(name);
  for (const terms of [
    "obtaining a copy of this software",
    "Redistribution and use",
    "with or without fee",
  ]) {
    expect(notice.split(terms), terms).toHaveLength(2);
  }
  expect(notice.split("SIL OPEN FONT LICENSE")).toHaveLength(name === "app.js" ? 2 : 1);
  for (const holder of [
    "The Fewest authors",
    "Google LLC",
    "Mike Bostock",
    "Alex Crichton",
    "Fonticons",
    "Pictogrammers",
    "by various contributors",
  ]) {
    expect(notice).toContain(holder);
  }
  expect(notice).toMatch(/^[\n -~]+$/);
});

test("a script names only the packages that are in it", () => {
  expect(noticeOf("app.js")).toContain("Matt DesLauriers");
  expect(noticeOf("powerpoint.js")).toMatch(/Arjun Barrett.*Brent Ely.*free of charge/s);
  expect(noticeOf("python.js")).toMatch(
    /Damien P\. George.*free of charge.*Russ Cox.*Redistribution and use/s,
  );
  expect(noticeOf("quickjs.js")).toMatch(/Fabrice Bellard.*free of charge/s);
  expect(noticeOf("quickjs.js")).toContain("Andrea Giammarchi");
  expect(noticeOf("app.js")).not.toMatch(/Brent Ely|Damien|Bellard/);
  expect(noticeOf("fewest.js")).not.toContain("Matt DesLauriers");
});

test.each(["GPL-3.0-only", "MIT AND CC-BY-4.0"])("a package under %s stops the build", (licence) => {
  const [known] = packagesOf(["node_modules/fflate/esm/browser.js"]);
  expect(() => scriptNotice([{ ...known, licence }])).toThrow(/licence of fflate/);
});

test.each(["fewest.js", "app.js"])("%s can stand inline in a page", (name) => {
  expect(built(name).match(/<!--|<\/script/gi)).toBeNull();
});
