import { expect, test } from "vitest";
import { csv } from "../../www/src/ui/csv";

test("a file is UTF-8 with a byte order mark, and numbers stay numbers", async () => {
  const bytes = Buffer.from(await csv([['骑士, "精神"'], [1, 2.5, null, "g + h", "[1/2]"]]).arrayBuffer());
  expect(bytes.toString("utf8")).toBe('\uFEFF"骑士, ""精神"""\r\n1,2.5,,"g + h","[1/2]"\r\n');
});

test.each(["=1+1", "+A1", "-A1", "@SUM(A1)", " =A1", "＝A1", "1/2", "Mar 1", "1E3", "007", "三月一日"])(
  "%s stays text",
  async (text) => {
    expect(await csv([[text]]).text()).toContain(`"'${text}"`);
  },
);

test.each([";", "\t", "\r", "\n"])("no formula follows %j", async (separator) => {
  for (const before of ["", "a", "["]) {
    expect(await csv([[`${before}${separator}=A1`]]).text()).toContain(`${separator}'=A1`);
  }
});
