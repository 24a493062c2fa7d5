import { handleOf } from "../../../contract/accounts.ts";
import type { Page } from "../../../contract/api/fields.ts";
import type { Transfer } from "../../../contract/api/ledger.ts";
import { type Message, msg, t, verbatim, word } from "../../../contract/words.ts";
import { anyOf, type Db, desc, readPage } from "../../platform/database/index.ts";
import { withMemo } from "./memos.ts";
import type { Pocket } from "./tables.ts";

const SITE_POCKETS: Partial<Record<Pocket, Message>> = {
  treasury: msg("Treasury"),
  revenue: msg("Revenue"),
  outside: msg("Payment provider"),
};

interface Posting {
  username: string | null;
  pocket: Pocket;
  escrow: string;
}

function holderOf({ username, pocket, escrow }: Posting): string {
  const name = username ? handleOf({ username }) : word(SITE_POCKETS[pocket] ?? verbatim(pocket));
  return escrow ? t("{name} (escrow)", { name }) : name;
}

const holdersOf = (postings: Posting[]) => [...new Set(postings.map(holderOf))];

export async function listTransfers(
  db: Db,
  { before, ...page }: Page & { before?: number },
): Promise<Transfer[]> {
  let query = db.selectFrom("ledgerTransfers").select(["id", "kind", "memo", "memoPhrase", "createdAt"]);
  if (before) query = query.where("id", "<", before);
  const transfers = await readPage(query, page, [desc("id")]);
  const postings = await db
    .selectFrom("ledgerPostings")
    .innerJoin("ledgerAccounts", "ledgerAccounts.id", "accountId")
    .leftJoin("users", "users.id", "ownerId")
    .select(["transferId", "amount", "pocket", "escrow", "username"])
    .where("transferId", "=", anyOf(transfers.map(({ id }) => id)))
    .execute();

  return transfers.map((transfer) => {
    const own = postings.filter(({ transferId }) => transferId === transfer.id);
    const gains = own.filter(({ amount }) => amount > 0);
    return {
      ...withMemo(transfer),
      amount: gains.reduce((sum, { amount }) => sum + amount, 0),
      from: holdersOf(own.filter(({ amount }) => amount < 0)),
      to: holdersOf(gains),
      createdAt: transfer.createdAt.toISOString(),
    };
  });
}
