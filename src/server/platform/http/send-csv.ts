import { Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { stringify } from "csv-stringify";
import type { FastifyReply } from "fastify";
import { type Message, word } from "../../../contract/words.ts";

const ROWS_PER_TURN = 200;

/** Lets other requests through while a long sheet is written. */
async function* inTurns<Row>(rows: Iterable<Row>): AsyncGenerator<Row> {
  let count = 0;
  for (const row of rows) {
    yield row;
    if (++count % ROWS_PER_TURN === 0) await setImmediate();
  }
}

/** Sends rows as a download, under `columns`' headings. Text that a spreadsheet would run as a formula stays text. */
export function sendCsv<Row extends object>(
  reply: FastifyReply,
  fileName: string,
  columns: Partial<Record<keyof Row & string, Message>>,
  rows: Iterable<Row>,
): FastifyReply {
  const csv = stringify({
    columns: Object.entries(columns as Record<string, Message>).map(([key, heading]) => ({
      key,
      header: word(heading),
    })),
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
    .send(Readable.from(inTurns(rows)).compose(csv));
}
