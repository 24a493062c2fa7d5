// Turns what an organiser pastes or saves into rows of cells.

import { pipeline } from "node:stream/promises";
import { setImmediate as yieldToOthers } from "node:timers/promises";
import { type Info, parse } from "csv-parse";
import { cleanLine } from "../../../../contract/text.ts";
import { TOURNAMENT_LIMITS } from "../../../../contract/tournaments.ts";
import { type Message, msg } from "../../../../contract/words.ts";
import { badInput } from "../../../platform/errors.ts";

export interface Row {
  line: number;
  cells: string[];
}

const { rosterRows, rosterColumns } = TOURNAMENT_LIMITS;
/** In order of preference: a comma is the likeliest to be part of a cell. */
const DELIMITERS = ["\t", ";", "|", ","];
/** What chat apps put around a table, and Excel's note of its delimiter. */
const WRAPPING = /^(```\w*|"?sep=."?)$/gm;
const LIST_MARKER = /^(?:[(#]?\d{1,4} ?[.):-](?= |@|$)|\d{1,4}(?= @)|[-*+•◦▪●○‣–—·\uf0b7](?: ?\[[ x]\])?) ?/;
const PIECE_BYTES = 2_000;
const HAS_WORDS = /[\p{L}\p{N}_]/u;
const MARKED = /^'?@[\w.]+$/;
/** A capital suggests a person's name or a place, as in a row copied from a sheet. */
const BARE = /^[a-z_][a-z\d_.]*$/;

export const unreadable = (message: Message) => badInput("unreadable_roster", message);

export function tooLong() {
  return badInput(
    "roster_too_long",
    msg(
      "A roster may have {rosterRows, plural, one {# row} other {# rows}} and {rosterColumns, plural, one {# column} other {# columns}} at most.",
      { rosterRows, rosterColumns },
    ),
  );
}

const cleanCell = (cell: string) =>
  /^[\w@.]*$/.test(cell) ? cell : cleanLine(cell.replace(/[\u200b\u200e\u200f\u2060]/g, ""));

/** Without list markers and blank rows. */
export function tidyRows(rows: Row[]): Row[] {
  const tidied = rows
    .filter(({ cells }) => cells.some((cell) => HAS_WORDS.test(cell)))
    .map(({ line, cells }) => {
      const [first = "", ...others] = cells
        .slice(0, cells.findLastIndex((cell) => cell.trim()) + 1)
        .map(cleanCell);
      return { line, cells: [first.replace(LIST_MARKER, ""), ...others] };
    });
  if (tidied.length > rosterRows || tidied.some(({ cells }) => cells.length > rosterColumns)) throw tooLong();
  return tidied;
}

/** Text that is nothing but @handles, or one line of usernames between commas, is a list and has no columns. */
function readList(lines: string[]): Row[] | null {
  const used = lines.filter((line) => line.trim());
  const isTable = used.some((line) => /\w\t+\S/.test(line));
  if (used.length > 1 && (isTable || !used.every((line) => line.includes("@")))) return null;
  const items = (separator: RegExp) =>
    lines.flatMap((text, at) =>
      cleanCell(text)
        .replace(LIST_MARKER, "")
        .split(separator)
        .filter(Boolean)
        .map((cell) => ({ line: at + 1, cells: [cell] })),
    );
  const handles = items(/[ ,;]+/);
  if (handles.every(({ cells: [cell = ""] }) => MARKED.test(cell))) return handles;
  if (used.length > 1) return null;
  const names = items(/ ?[,;] ?/);
  return names.every(({ cells: [cell = ""] }) => MARKED.test(cell) || BARE.test(cell)) ? names : null;
}

/** The one that most lines have outside quotation marks. */
function delimiterOf(text: string): string {
  const lines = text.replace(/"[^"]*"/g, "").split("\n");
  const counts = DELIMITERS.map((delimiter) => lines.filter((line) => line.includes(delimiter)).length);
  return DELIMITERS[counts.indexOf(Math.max(...counts))] ?? ",";
}

/** Rows of uneven length are slow to parse, so other requests get a turn between pieces. */
async function* inPieces(bytes: Buffer) {
  for (let at = 0; at < bytes.length; at += PIECE_BYTES)
    yield await yieldToOthers(bytes.subarray(at, at + PIECE_BYTES));
}

async function readTable(text: string): Promise<Row[]> {
  const parser = parse({
    delimiter: delimiterOf(text),
    info: true,
    relax_quotes: true,
    relax_column_count: true,
    skip_empty_lines: true,
  });
  const rows: Row[] = [];
  parser.on("data", ({ record, info }: { record: string[]; info: Info }) =>
    rows.push({ line: info.lines, cells: record }),
  );
  await pipeline(inPieces(Buffer.from(text)), parser).catch(() => {
    throw unreadable(msg("The roster opens a quotation mark and never closes it."));
  });
  return rows;
}

export async function readRows(text: string): Promise<Row[]> {
  if (text.includes("\0")) throw unreadable(msg("That file isn't text. Save the sheet as CSV or xlsx."));
  const all = text
    .replace(/^\ufeff/, "")
    .replace(/\r{0,2}\n|[\r\u2028\u0085]/g, "\n")
    .replace(WRAPPING, "")
    .split("\n");
  // Spreadsheets save rows that were once used and are now empty, sometimes thousands.
  const lines = all.slice(0, all.findLastIndex((line) => HAS_WORDS.test(line) || line.includes('"')) + 1);
  if (lines.length > rosterRows * 2) throw tooLong();
  return tidyRows(readList(lines) ?? (await readTable(lines.join("\n"))));
}
