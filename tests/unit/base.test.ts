import { expect, test } from "vitest";
import { baseOf } from "../../www/src/app/share/base";

const LOCAL = "file:///fewest/index.html";

test.each([
  ["https://example.org/fewest", "https://example.org/fewest/"],
  [" HTTP://example.org/a/index.html#v=1 ", "http://example.org/a/index.html"],
  ["example.org/fewest", "https://example.org/fewest/"],
  ["example.org:8443", "https://example.org:8443/"],
  ["", LOCAL],
  ["example", LOCAL],
  ["https://", LOCAL],
  ["/home/fewest/index.html", LOCAL],
  ["ftp://example.org/", LOCAL],
])("the published address %j leads to %s", (typed, base) => {
  expect(baseOf(`${LOCAL}#v=1`, typed)).toBe(base);
});

test("an app that others can reach leads to itself", () => {
  expect(baseOf("https://example.com/app/#v=1", "https://example.org/")).toBe("https://example.com/app/");
});
