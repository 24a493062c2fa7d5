import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { msg } from "../../../../contract/words.ts";
import { unavailable } from "../../../platform/errors.ts";
import { programArguments } from "../../../platform/package.ts";
import { type Row, unreadable } from "./sheet.ts";

const PROGRAM = [
  "--max-old-space-size=128",
  ...programArguments("server/modules/tournaments/roster/workbook-program"),
];
const LIMITS = { timeout: 15_000, killSignal: "SIGKILL", maxBuffer: 1_000_000 } as const;
const AT_ONCE = 2;

/** One workbook each, so that no host can take every slot. */
const readers = new Set<number>();

export const isZip = (bytes: Buffer) => bytes.toString("latin1", 0, 4) === "PK\x03\x04";

/** A small file can unpack to a huge sheet, so it is read in a process of its own, with limits on memory, time and output. */
export async function readWorkbook(bytes: Buffer, hostId: number): Promise<{ name: string; rows: Row[] }[]> {
  if (readers.size >= AT_ONCE || readers.has(hostId))
    throw unavailable("busy", msg("Other workbooks are being read. Try again in a moment.")).retryAfter(5);
  readers.add(hostId);
  try {
    const run = promisify(execFile)(process.execPath, PROGRAM, LIMITS);
    // A program that ends early closes its input, and its failure is reported below.
    run.child.stdin?.on("error", () => {}).end(bytes);
    return JSON.parse((await run).stdout);
  } catch (error) {
    // The program ends with 1 when it can't make sense of the file. A limit ends it otherwise.
    throw unreadable(
      (error as { code?: unknown }).code === 1
        ? msg("That file is damaged, or is no xlsx workbook. Save the sheet as CSV, or paste its cells.")
        : msg("That file unpacks to too much. Save the sheet as CSV, or paste its cells."),
    );
  } finally {
    readers.delete(hostId);
  }
}
