import { existsSync } from "node:fs";
import { startsLikeLog } from "../contract/acts.ts";
import {
  type Claim,
  findVote,
  MAX_RECEIPT_FILE_BYTES,
  readReceiptCode,
  readReceiptFile,
} from "../contract/ballots/receipts.ts";
import {
  checkFollows,
  checkKey,
  describeResult,
  nameOf,
  type Recount,
  recount,
} from "../contract/ballots/recount.ts";
import { LIST_FORMAT, RecountError } from "../contract/ballots/shapes.ts";
import { recountQualifier, startsLikeRecord } from "../contract/qualifiers/record.ts";
import { cleanLine } from "../contract/text.ts";
import { OperatorError } from "../server/platform/errors.ts";
import { readSource } from "./read-source.ts";
import { describeLog } from "./recount-log.ts";
import { describePick, describeQualifier } from "./recount-qualifier.ts";

interface Options {
  receipt?: string;
  key?: string;
  previous?: string;
}

/** A stranger's file must not be able to steer the terminal. */
const say = (line: string) => console.log(cleanLine(line));

async function readClaims(fileOrCode: string): Promise<Claim[]> {
  const receipt = readReceiptCode(fileOrCode);
  if (receipt && !existsSync(fileOrCode)) return [{ receipt }];
  let bytes = Buffer.alloc(0);
  for await (const chunk of readSource(fileOrCode)) {
    bytes = Buffer.concat([bytes, chunk]);
    if (bytes.length > MAX_RECEIPT_FILE_BYTES) break;
  }
  return readReceiptFile(bytes);
}

function readKey(typed: string): string {
  const key = typed.trim().toLowerCase();
  if (/^[0-9a-f]{64}$/.test(key)) return key;
  throw new RecountError("--key takes the 64 hex digits that a site shows at /api/signing-key.");
}

function report({ head, hash, listed, voided }: Recount): void {
  say(`${head.title}: battle ${head.battleId} at ${head.site}`);
  say(`Revision ${head.revision}, hash ${hash}`);
  if (head.previousHash) say(`Follows ${head.previousHash}`);
  say(`Signed with the key ${head.publicKey}`);
  if (head.format === LIST_FORMAT) {
    const accounts = [...head.entrants, ...head.judges].map(
      ({ username, userId }) => `@${username} is ${userId}`,
    );
    say(`The title and names aren't signed. These account numbers are: ${accounts.join(", ")}`);
  }
  say(`Ballots: ${listed}, of which void: ${voided}`);
  for (const [index, split] of head.tally.entries()) {
    const scores = head.entrants.map(({ username, side }) => `@${username} ${split[side]}`);
    say(`Round ${index + 1}: ${scores.join(", ")}`);
  }
  for (const { username, entryId } of head.judges) {
    say(`Judge @${username}: ${entryId ? nameOf(head, entryId) : "no pick"}`);
  }
  say(`Result: ${describeResult(head)}`);
  say("The signature holds, and the tally and result follow from the ballots.");
}

const SNIFFED_BYTES = 200;

/** How a source starts, and then the whole of it. */
async function peek(source: AsyncGenerator<Uint8Array>) {
  let start = Buffer.alloc(0);
  while (start.length < SNIFFED_BYTES) {
    const { done, value } = await source.next();
    if (done) break;
    start = Buffer.concat([start, value]);
  }
  async function* whole() {
    try {
      yield start;
      yield* source;
    } finally {
      await source.return(undefined);
    }
  }
  return { start: start.toString("utf8", 0, SNIFFED_BYTES), chunks: whole() };
}

async function checkQualifier(
  chunks: AsyncIterable<Uint8Array>,
  key: string | null,
  claims: Claim[],
  options: Options,
): Promise<void> {
  const checked = await recountQualifier(chunks);
  if (options.previous !== undefined)
    throw new RecountError("--previous is for a battle's ballot list. This is a qualifier's record.");
  if (key) checkKey({ head: checked.record }, key);
  for (const line of describeQualifier(checked)) say(line);
  say(
    key
      ? "The key is the one that you gave."
      : "Anyone can make a key. To know that this one is the site's, add --key.",
  );
  for (const { receipt } of claims) say(describePick(checked, receipt));
}

async function check(source: string, options: Options): Promise<void> {
  const key = options.key === undefined ? null : readKey(options.key);
  const claims = options.receipt === undefined ? [] : await readClaims(options.receipt);
  const { start, chunks } = await peek(readSource(source));
  if (startsLikeLog(start)) return (await describeLog(chunks, key)).forEach(say);
  if (startsLikeRecord(start)) return checkQualifier(chunks, key, claims, options);
  const list = await recount(
    chunks,
    claims.map(({ receipt }) => receipt),
  );
  if (key) checkKey(list, key);
  if (options.previous !== undefined) checkFollows(list, await recount(readSource(options.previous)));
  report(list);
  if (options.previous) say("It directly follows the earlier list.");
  if (key) say("The key is the one that you gave.");
  else if (!claims.some((claim) => "signature" in claim)) {
    say("Anyone can make a key. To know that this one is the site's, add --key or a signed --receipt.");
  }

  const findings = claims.map((claim) => findVote(list, claim));
  for (const { receipt, headline, detail } of findings) say(`${receipt}: ${headline}. ${detail}`);
  const unlisted = findings.find(({ state }) => state !== "counted" && state !== "voided");
  if (unlisted) throw new RecountError(`The list doesn't confirm receipt ${unlisted.receipt}.`);
}

export async function recountCommand(source: string, options: Options): Promise<void> {
  try {
    await check(source, options);
  } catch (error) {
    const isExpected = error instanceof RecountError || error instanceof OperatorError;
    throw isExpected ? new OperatorError(cleanLine(error.message)) : error;
  }
}
