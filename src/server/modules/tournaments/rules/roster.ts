// Finds the usernames in whatever an organiser pastes or saves from a spreadsheet.
import chardet from "chardet";
import { type Info, parse } from "csv-parse/sync";
import { cleanLine } from "../../../../contract/text.ts";
import { badInput } from "../../../platform/errors.ts";

const DELIMITERS = [",", ";", "\t", "|"];
const HEADING = /^(versus[ _-]?)?(user[ _-]?names?|handles?)$/;
/** These head a column too, but don't mark it as the one: a handle elsewhere needn't be a username here. */
const OTHER_HEADING = /^(instagram|insta|ig|tiktok|youtube|twitch)([ _-]?(user[ _-]?names?|handles?))?$/;
const USERNAME_SHAPE = /^[\w.]+$/;
/** Chat apps put these around a pasted table. */
const CODE_FENCE = /^```\w*$/gm;
const MAX_COLUMNS = 50;
/** Each row is read in every column under every delimiter, and no other request is served meanwhile. */
const MAX_ROWS = 2_000;

interface Row {
  line: number;
  cells: string[];
  text: string;
}

export interface RosterLine {
  line: number;
  /** In lower case, with no @. */
  username: string;
  /** The whole row, for a report. */
  text: string;
}

interface Column {
  isHeaded: boolean;
  /** How many of its cells begin with @. */
  marked: number;
  lines: RosterLine[];
}

const unreadable = () =>
  badInput("That file isn't text. Save the sheet as CSV, or paste its cells.", "unreadable_roster");

export function decodeRoster(bytes: Uint8Array): string {
  try {
    return new TextDecoder(chardet.detect(bytes) ?? undefined).decode(bytes);
  } catch {
    throw unreadable();
  }
}

/** Spreadsheets put an apostrophe before an @, to keep it from being a formula. */
const toUsername = (cell?: string) => cell?.replace(/^'?@?/, "").toLowerCase() ?? "";

function toRow(line: number, record: string[]): Row {
  const cells = record.slice(0, MAX_COLUMNS).map(cleanLine);
  return { line, cells, text: cells.filter(Boolean).join(", ") };
}

function readRows(text: string, delimiter: string): Row[] | null {
  const options = {
    delimiter,
    record_delimiter: ["\r\n", "\n", "\r"],
    bom: true,
    info: true,
    relax_quotes: true,
    relax_column_count: true,
  };
  try {
    const records = parse(text, options) as unknown as { record: string[]; info: Info }[];
    return records.map(({ record, info }) => toRow(info.lines, record)).filter((row) => row.text);
  } catch {
    return null;
  }
}

function readColumn(rows: Row[], index: number): Column {
  const heading = rows.findIndex(({ cells }) => HEADING.test(toUsername(cells[index])));
  const body = rows.slice(heading + 1);
  return {
    isHeaded: heading >= 0,
    marked: body.filter(({ cells }) => cells[index]?.startsWith("@")).length,
    lines: body.map(({ line, cells, text }) => ({ line, username: toUsername(cells[index]), text })),
  };
}

/** A single line is a list of names, unless it is the heading of a sheet with no rows. */
function toLines(text: string): string {
  if (/[\r\n]/.test(text.trim())) return text;
  const words = text.trim().split(/[\s,;]+/);
  return words.some((word) => HEADING.test(word.toLowerCase())) ? text : words.join("\n");
}

/** Spreadsheets save rows that were once used and are now empty, sometimes thousands. */
function boundRows(text: string): string {
  const rows = text.split(/\r\n?|\n/);
  const used = rows.findLastIndex((row) => /[^\s,;|]/.test(row)) + 1;
  if (used <= MAX_ROWS) return rows.slice(0, used).join("\n");
  const message = `A roster may have ${MAX_ROWS.toLocaleString("en-US")} rows at most.`;
  throw badInput(message, "roster_too_long");
}

/** Every column that the text could hold, under each delimiter. */
export function readColumns(text: string): Column[] {
  if (text.includes("\0")) throw unreadable();
  const list = boundRows(toLines(text.replace(CODE_FENCE, "")));
  const tables = DELIMITERS.map((delimiter) => readRows(list, delimiter)).filter((rows) => rows !== null);
  if (tables.length === 0)
    throw badInput("The roster opens a quotation mark and never closes it.", "unreadable_roster");
  return tables.flatMap((rows) => {
    const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
    return Array.from({ length: width }, (_, index) => readColumn(rows, index));
  });
}

/** The column headed Username, or else the one that names most people. An @ settles a tie. */
export function chooseColumn(columns: Column[], known: { has(username: string): boolean }): RosterLine[] {
  const ranked = columns
    .map((column) => ({
      ...column,
      found: column.lines.filter(({ username }) => known.has(username)).length,
    }))
    .sort((a, b) => Number(b.isHeaded) - Number(a.isHeaded) || b.found - a.found || b.marked - a.marked);
  const lines = ranked[0]?.lines ?? [];
  const heading = lines.findIndex(({ username }) => OTHER_HEADING.test(username) && !known.has(username));
  // A mistyped name counts too: taken for a title, it would go unreported.
  const hasNamesAbove = lines.some(({ username }, index) => index < heading && USERNAME_SHAPE.test(username));
  return hasNamesAbove ? lines : lines.slice(heading + 1);
}
