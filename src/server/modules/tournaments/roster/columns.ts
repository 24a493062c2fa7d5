// Which of a roster's columns holds the usernames. Only the roster itself can say: who has an account never does.

import { findMentions } from "../../../../contract/mentions.ts";
import { eitherOf, t } from "../../../../contract/words.ts";
import { asksForName, asksForUsername, isOtherHeading, isUsernameHeading } from "./headings.ts";
import type { Row } from "./sheet.ts";

export interface Column {
  /** From 1. */
  number: number;
  heading: string;
  /** Those that aren't empty. */
  cells: string[];
  holdsEmails: boolean;
}

export interface Table {
  columns: Column[];
  /** Below the titles and the heading. */
  rows: Row[];
}

const USERNAME = /^'?[@＠]?(\w+(?:\.\w+)*)$/;
const MARKED = /(^|[ ('])[@＠]\w/;
const EMAIL = /[^\s@('][@][^\s@]+\.\S/;
const PERSONAL_NAME = /^\p{Lu}\p{Ll}+$|\p{L} \p{L}/u;
const OTHER_SITE = /\b(instagram|insta|ig|tiktok|youtube|twitch|twitter|discord)(\b|_)/i;
/** How far down a heading may be, below titles. */
const TOP_ROWS = 20;

export const isEmail = (cell: string) => EMAIL.test(cell);

/** In lower case, with no @. Spreadsheets put an apostrophe before an @, to keep it from being a formula. */
export function usernameIn(cell: string): string | null {
  const mentions = MARKED.test(cell) ? findMentions(cell) : [];
  const username = cell.match(USERNAME)?.[1] ?? (mentions.length === 1 ? mentions[0]?.username : null);
  return username?.toLowerCase() ?? null;
}

const most = (cells: string[], pattern: RegExp) =>
  cells.filter((cell) => pattern.test(cell)).length * 2 > cells.length;
const widthOf = (row?: Row) => row?.cells.filter(Boolean).length ?? 0;
const namesUsernames = (cell: string) =>
  isUsernameHeading(cell) || (cell.includes(" ") && asksForUsername(cell));

function isHeading({ cells }: Row): boolean {
  if (cells.some(isUsernameHeading)) return true;
  if (cells.some((cell) => MARKED.test(cell) || isEmail(cell))) return false;
  return cells.some(
    (cell) => namesUsernames(cell) || isOtherHeading(cell) || cell.match(OTHER_SITE)?.[0] === cell,
  );
}

/** The heading's place among the rows, or -1. Rows above it are titles, so none of them may look like an entrant's. */
function findHeading(rows: Row[]): number {
  const top = rows.slice(0, TOP_ROWS);
  const width = Math.max(...top.map(widthOf));
  let found = -1;
  for (const [at, row] of top.entries()) {
    const mayReplace = widthOf(row) > widthOf(top[found]) || row.cells.some(isUsernameHeading);
    if (mayReplace && isHeading(row)) found = at;
    else if (row.cells.some((cell) => MARKED.test(cell))) break;
    else if (widthOf(row) === width && row.cells.some((cell) => USERNAME.test(cell))) break;
  }
  return found;
}

export function toTable(all: Row[]): Table {
  const at = findHeading(all);
  const headings = all[at]?.cells ?? [];
  // Sheets that were joined repeat their heading.
  const rows = all.slice(at + 1).filter(({ cells }) => cells.join() !== headings.join());
  const columns = Array.from(
    { length: Math.max(0, ...rows.map(({ cells }) => cells.length)) },
    (_, index) => {
      const cells = rows.flatMap((row) => row.cells[index] || []);
      return { number: index + 1, heading: headings[index] ?? "", cells, holdsEmails: most(cells, EMAIL) };
    },
  );
  return { rows, columns: columns.filter(({ cells }) => cells.length > 0) };
}

const nameOf = ({ heading, number }: Column) =>
  heading ? `“${heading.slice(0, 60)}”` : t("column {number}", { number });

/** The column that plainly holds the usernames, or else why none does. */
export function findUsernames({ columns }: Table): Column | { doubt: string } {
  const possible = columns.filter(({ holdsEmails }) => !holdsEmails);
  const ours = possible.filter(({ heading }) => !OTHER_SITE.test(heading));
  const headed = ours.filter(({ heading }) => namesUsernames(heading));
  const clues = [
    headed.filter(({ heading }) => /versus/i.test(heading)),
    headed,
    ours.filter(({ cells }) => most(cells, MARKED)),
  ];
  const [best, ...rivals] =
    clues.find((found) => found.length > 0) ?? ours.filter(({ cells }) => !most(cells, /^\d*$/));
  if (!best) {
    const other = possible.find(({ heading }) => OTHER_SITE.test(heading));
    if (other)
      return {
        doubt: t("The handles in {column} are another site's, and may be other people's here.", {
          column: nameOf(other),
        }),
      };
    return {
      doubt:
        possible.length > 0
          ? t("The roster holds numbers, not usernames.")
          : t("The roster holds email addresses, not usernames."),
    };
  }
  if (rivals.length > 0)
    return {
      doubt: t("The usernames could be in {columns}.", {
        columns: eitherOf([best, ...rivals].slice(0, 5).map(nameOf)),
      }),
    };
  const isPlain =
    clues.some((found) => found.length > 0) ||
    !(asksForName(best.heading) || most(best.cells, PERSONAL_NAME));
  return isPlain
    ? best
    : {
        doubt: t("What is in {column} looks like people's names, which may be strangers' usernames.", {
          column: nameOf(best),
        }),
      };
}
