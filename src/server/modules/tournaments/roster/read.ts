import type { Roster } from "../../../../contract/api/tournaments.ts";
import { TOURNAMENT_LIMITS } from "../../../../contract/tournaments.ts";
import { msg, t } from "../../../../contract/words.ts";
import { decodeText } from "../../../platform/decode-text.ts";
import { badInput } from "../../../platform/errors.ts";
import { type Column, findUsernames, isEmail, toTable, usernameIn } from "./columns.ts";
import { type Row, readRows, tidyRows, tooLong } from "./sheet.ts";
import { isZip, readWorkbook } from "./workbook.ts";

export interface RosterLine {
  line: number;
  /** The whole row, for a report. */
  text: string;
  cell: string;
  username: string | null;
}

export interface Reading {
  sheets: string[];
  columns: Column[];
  column: Roster["column"] | null;
  /** Why the host has to choose. */
  doubt: string | null;
  lines: RosterLine[];
}

async function readSheet({ text = "", file, sheet = 1, language }: Roster, hostId: number) {
  const bytes = file ? Buffer.from(file, "base64") : null;
  if (!bytes || !isZip(bytes))
    return { sheets: [], rows: await readRows(bytes ? await decodeText(bytes, language) : text) };
  const sheets = await readWorkbook(bytes, hostId);
  return { sheets: sheets.map(({ name }) => name), rows: tidyRows(sheets[sheet - 1]?.rows ?? []) };
}

function linesOf(rows: Row[], column: number | "all"): RosterLine[] {
  const picked = rows.flatMap(({ line, cells }) => {
    if (column === "all")
      return cells.filter((cell) => cell && !isEmail(cell)).map((cell) => ({ line, cell, text: cell }));
    return { line, cell: cells[column - 1] ?? "", text: cells.filter(Boolean).join(", ") };
  });
  if (picked.length > TOURNAMENT_LIMITS.rosterRows) throw tooLong();
  return picked.map((line) => ({ ...line, username: usernameIn(line.cell) }));
}

export async function readRoster(roster: Roster, hostId: number): Promise<Reading> {
  const { sheets, rows } = await readSheet(roster, hostId);
  const table = toTable(rows);
  const { columns } = table;
  if (columns.length === 0 && sheets.length < 2)
    throw badInput("empty_roster", msg("The roster has no names in it."));
  const unsure = (doubt: string) => ({ sheets, columns, column: null, doubt, lines: [] });
  const sure = (column: number | "all") => ({
    sheets,
    columns,
    column,
    doubt: null,
    lines: linesOf(table.rows, column),
  });

  if (sheets.length > 1 && !roster.sheet)
    return unsure(
      t("The workbook has {count, plural, one {# sheet} other {# sheets}}.", { count: sheets.length }),
    );
  if (columns.length === 0) return unsure(t("That sheet has no names in it."));
  if (roster.column === "all") return sure("all");
  const found = roster.column ? columns.find(({ number }) => number === roster.column) : findUsernames(table);
  if (!found) return unsure(t("Column {number} is empty.", { number: String(roster.column) }));
  if ("doubt" in found) return unsure(found.doubt);
  return found.holdsEmails
    ? unsure(t("Column {number} holds email addresses, not usernames.", { number: found.number }))
    : sure(found.number);
}
