import { TextReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js";
import { expect, test } from "vitest";
import { readRoster } from "./read.ts";

const read = (source, choices, hostId = 1) =>
  readRoster(
    {
      language: "en",
      ...(typeof source === "string" ? { text: source } : { file: source.toString("base64") }),
      ...choices,
    },
    hostId,
  );
const names = async (source, choices) => (await read(source, choices)).lines.map(({ username }) => username);
const SHEET =
  "Winter league;;\r\n\r\nName;Username;City\r\nRuiz, Ana;@ANA;Málaga\r\n;;\r\nRene;Ben.B ;Orléans\r\n";

async function workbook(...sheets) {
  const zip = new ZipWriter(new Uint8ArrayWriter(), {
    useWebWorkers: false,
    dataDescriptor: false,
    zip64: false,
  });
  const add = (name, xml) => zip.add(`xl/${name}`, new TextReader(xml));
  const each = (write) => sheets.map((_rows, at) => write(at + 1)).join("");
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  await add(
    "workbook.xml",
    `<workbook xmlns:r="${type}"><sheets>${each((n) => `<sheet name="Day ${n}" r:id="s${n}"/>`)}</sheets></workbook>`,
  );
  await add(
    "_rels/workbook.xml.rels",
    `<Relationships>${each((n) => `<Relationship Id="s${n}" Type="${type}/worksheet" Target="worksheets/sheet${n}.xml"/>`)}</Relationships>`,
  );
  for (const [at, cells] of sheets.entries()) {
    const rows = cells.map(
      (cell, n) => `<row r="${n + 1}"><c r="B${n + 1}" t="inlineStr"><is><t>${cell}</t></is></c></row>`,
    );
    await add(
      `worksheets/sheet${at + 1}.xml`,
      `<worksheet><sheetData>${rows.join("")}</sheetData></worksheet>`,
    );
  }
  return Buffer.from(await zip.close());
}

test.each([
  ["UTF-8 with a mark", Buffer.from(`\ufeff${SHEET}`)],
  ["UTF-16 with tabs", Buffer.from(`\ufeff${SHEET.replaceAll(";", "\t")}`, "utf16le")],
  ["thousands of empty rows at the end", SHEET + ";;\r\n".repeat(5_000)],
  ["a column of handles with no heading", '1,"Ruiz, Ana",@ana\n2,Ben,\'@ben.b'],
  ["usernames beside other handles", "Instagram handle,Username\n@rene,ana\n@ana,ben.b"],
  [
    "a form's download",
    "Timestamp,Username,Your username here?\n1/2/27,a@example.com,ana\n1/2/27,b@example.com,ben.b",
  ],
  [
    "a Brazilian form",
    "Carimbo de data/hora;Nome completo;Nome de usuário\n1/2/27;Ana Ruiz;ana\n1/2/27;Ben;ben.b",
  ],
  ["a Spanish form's question", "Nombre,¿Cuál es tu usuario?,Usuario de Instagram\nRuiz,ana,x\nIto,ben.b,y"],
  ["a heading with no accent", "USUARIO\nana\nben.b"],
  ["a chat message", "```csv\r\nana\r\nben.b\r\n```"],
  ["a Markdown table", "| Name | Handle |\n|---|---|\n| Ruiz | ana |\n| Ito | ben.b |"],
  ["one line", "@ana, ben.b"],
  ["a numbered list", "1. ana\n2) Ben Ito (@ben.b)"],
  ["a list from a word processor", "•\tana\n•\tben.b"],
  ["a bulleted list", "- @ana\n* @ben.b"],
  ["one pasted row each", "Cleo Lee\t@ana\tParis\nMika\t@ben.b\tOslo"],
])("a roster is read from %s", async (_form, source) => {
  expect(await names(source)).toEqual(["ana", "ben.b"]);
});

test("lines of handles lose none", async () => {
  expect(await names("@ana, @ben\n@cleo @dan,")).toEqual(["ana", "ben", "cleo", "dan"]);
  expect(await names("ana, ben\ncleo, dan", { column: "all" })).toEqual(["ana", "ben", "cleo", "dan"]);
});

test.each([
  ["ana, ben\ncleo, dan", "column 1 or column 2"],
  ["Ana Lee\tmika\tParis", "column 1 or column 2 or column 3"],
  ["Ana\nLee", "looks like people's names"],
  ["First name\nana\nlee", "“First name” looks like people's names"],
  ["Nome\nana\nlee", "“Nome” looks like people's names"],
  ["Name,Instagram\nRuiz,@ana", "people's names"],
  ["Instagram\n@ana", "another site's"],
  ["Username\nana@example.com", "email addresses"],
])("%j names nobody until the host chooses", async (text, doubt) => {
  expect(await read(text)).toMatchObject({ doubt: expect.stringContaining(doubt), lines: [] });
});

test("the host's choice settles a doubt, but can't be a column of emails", async () => {
  const text = "Ana,ana@example.com,Paris";
  expect(await names(text, { column: 1 })).toEqual(["ana"]);
  expect((await read(text, { column: 2 })).doubt).toContain("email addresses");
});

test("a row keeps its line number and its text, for the report", async () => {
  const { lines } = await read(Buffer.from(SHEET, "latin1"));
  expect(lines[1]).toMatchObject({ line: 6, text: "Rene, Ben.B, Orléans" });
});

test("a network's name below a username is no heading", async () => {
  expect(await names("ana\ntiktok\nben.b")).toHaveLength(3);
});

test("a workbook's sheet is the host's to choose", async () => {
  const file = await workbook(["Username", "ana"], ["@ben"]);
  expect(await read(file)).toMatchObject({ sheets: ["Day 1", "Day 2"], doubt: "The workbook has 2 sheets." });
  expect(await names(file, { sheet: 2 })).toEqual(["ben"]);
});

test("one host's workbooks leave a slot for another's", async () => {
  const file = await workbook(["@ana"]);
  const tries = await Promise.allSettled([1, 1, 2].map((hostId) => read(file, {}, hostId)));
  expect(tries.map(({ status }) => status)).toEqual(["fulfilled", "rejected", "fulfilled"]);
});

test("a small workbook that unpacks to megabytes is refused", async () => {
  await expect(read(await workbook(["a".repeat(5_000_000)]))).rejects.toThrow("unpacks to too much");
});

test.each([
  ["Name,Username,City\n", "no names"],
  ["ana\n".repeat(2_001), "2,000 rows"],
  ["@ana ".repeat(2_001), "2,000 rows"],
  ['Username\n"ana', "never closes"],
])("a fault is named (%#)", async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});
