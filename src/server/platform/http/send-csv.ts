import { stringify } from "csv-stringify/sync";
import type { FastifyReply } from "fastify";

/** Sends rows as a download, under `columns`' headings. Text that a spreadsheet would run as a formula stays text. */
export function sendCsv<Row extends object>(
  reply: FastifyReply,
  fileName: string,
  columns: Partial<Record<keyof Row & string, string>>,
  rows: Row[],
): FastifyReply {
  const csv = stringify(rows, {
    columns: columns as Record<string, string>,
    header: true,
    // Without the mark, Excel misreads everything outside ASCII.
    bom: true,
    record_delimiter: "windows",
    // Some spreadsheets split on semicolons, which would start a new cell inside unquoted text.
    quoted_string: true,
    escape_formulas: true,
  });
  return reply
    .type("text/csv; charset=utf-8")
    .header("content-disposition", `attachment; filename="${fileName}"`)
    .header("cache-control", "private, no-store")
    .send(csv);
}
