import { randomInt } from "node:crypto";
import { ACCOUNT_LIMITS } from "../../../../contract/accounts.ts";
import type { Db } from "../../../platform/database/index.ts";
import { isUsernameFree } from "../availability.ts";

const MAX_DIGITS = 8;
const FALLBACK = "fan";

/** `José Ruiz` gives `jose.ruiz`, and a mailbox's `+tag` is dropped. */
function stemOf(text: string): string {
  const plain = text.replace(/\+.*/, "").normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return (plain.match(/\w+/g) ?? [])
    .join(".")
    .slice(0, ACCOUNT_LIMITS.maxUsernameLength - MAX_DIGITS)
    .replace(/\.$/, "");
}

export async function suggestUsername(db: Db, from: string): Promise<string> {
  const stem = stemOf(from);
  if (stem.length >= ACCOUNT_LIMITS.minUsernameLength && (await isUsernameFree(db, stem))) return stem;
  for (let digits = 2; ; digits++) {
    const username = `${stem || FALLBACK}${randomInt(10 ** (digits - 1), 10 ** digits)}`;
    if (digits === MAX_DIGITS || (await isUsernameFree(db, username))) return username;
  }
}
