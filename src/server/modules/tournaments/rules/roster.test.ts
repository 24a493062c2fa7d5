import { expect, test } from "vitest";
import { chooseColumn, decodeRoster, readColumns } from "./roster.ts";

const KNOWN = new Set(["ana", "ben.b", "rene"]);
const read = (bytes) => chooseColumn(readColumns(decodeRoster(bytes)), KNOWN);
const SHEET =
  "Winter league;;\r\n\r\nName;Username;City\r\nRuiz, Ana;@ANA;Málaga\r\n;;\r\nRene;Ben.B ;Orléans\r\n";

test.each([
  ["UTF-8 with a mark", Buffer.from(`\ufeff${SHEET}`)],
  ["UTF-16 with tabs", Buffer.from(`\ufeff${SHEET.replaceAll(";", "\t")}`, "utf16le")],
  ["Windows-1252", Buffer.from(SHEET, "latin1")],
  ["no heading", Buffer.from('1,"Ruiz, Ana",ana\n2,Ben,\'@ben.b')],
  ["a column of Instagram handles", Buffer.from("Season 2,\nName,Instagram\nRuiz,@ana\nB,@ben.b")],
  ["usernames beside other handles", Buffer.from("Instagram,Username\n@rene,ana\n@ana,ben.b")],
  ["a chat message", Buffer.from("```csv\r\nana\r\nben.b\r\n```")],
  ["one line", Buffer.from("@ana, ben.b")],
])("a roster is read from %s", (_form, bytes) => {
  expect(read(bytes).map(({ username }) => username)).toEqual(["ana", "ben.b"]);
});

test("a row keeps its line number and its text, for the report", () => {
  expect(read(Buffer.from(SHEET, "latin1"))[1]).toMatchObject({ line: 6, text: "Rene, Ben.B, Orléans" });
});

test.each(["ana", "@anna"])("a network's name below %s, known or not, is no heading", (name) => {
  expect(read(Buffer.from(`${name}\ntiktok\nben.b`))).toHaveLength(3);
});

test("a sheet with only its heading names nobody", () => {
  expect(read(Buffer.from("Name,Username,City\n"))).toEqual([]);
});

test("a workbook is refused with advice", () => {
  expect(() => read(Buffer.from("PK\x03\x04\x14\0\0\0\b\0[Content_Types].xml"))).toThrow(
    "Save the sheet as CSV",
  );
});

test.each(["\n", " "])("thousands of names, which would hold up the whole site, are refused (%j)", (gap) => {
  expect(() => readColumns(`ana${gap}`.repeat(2_001))).toThrow("2,000 rows at most");
});

test("a sheet's empty rows at the end don't count against that", () => {
  expect(read(Buffer.from(`ana;Ana\r\n${";\r\n".repeat(5_000)}`))).toHaveLength(1);
});
