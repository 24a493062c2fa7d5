import { createReadStream } from "node:fs";
import { errorCode, OperatorError } from "../server/platform/errors.ts";

const FILE_FAULTS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "you may not read it",
};

/** People copy the address of a battle's or a ranking's page, so that stands for its list. */
function listUrl(address: string): URL {
  const url = new URL(address);
  url.pathname = url.pathname.replace(/^\/battle\/(\d+)(\/check)?\/?$/, "/api/battles/$1/ballots");
  url.pathname = url.pathname.replace(
    /^\/tournaments\/(\d+)(\/ranking)?\/?$/,
    "/api/tournaments/$1/qualifier/ballots",
  );
  return url;
}

async function download(address: string): Promise<AsyncIterable<Uint8Array>> {
  const response = await fetch(listUrl(address));
  if (response.ok && response.body) return response.body;
  const refusal = await response.json().catch(() => null);
  throw new Error(`the site answered ${response.status}. ${Object(refusal).message ?? response.statusText}`);
}

function reasonOf(error: unknown): string {
  const cause = error instanceof Error && error.cause ? error.cause : error;
  const code = errorCode(cause) ?? "";
  return FILE_FAULTS[code] ?? ((cause instanceof Error && cause.message) || code);
}

/** The bytes of a file, or of an HTTP address, as they arrive. */
export async function* readSource(source: string): AsyncGenerator<Uint8Array> {
  try {
    yield* /^https?:\/\//i.test(source) ? await download(source) : createReadStream(source);
  } catch (error) {
    throw new OperatorError(`Can't read ${source}: ${reasonOf(error).replace(/\.$/, "")}.`);
  }
}
