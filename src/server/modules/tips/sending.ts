import type { Tip } from "../../../contract/api/tips.ts";
import { formatCredits } from "../../../contract/credits.ts";
import { msg } from "../../../contract/words.ts";
import { type Db, transact } from "../../platform/database/index.ts";
import { badInput, forbidden } from "../../platform/errors.ts";
import { defineEvent } from "../../platform/jobs/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { loadPeople } from "../accounts/index.ts";
import { pay } from "../ledger/index.ts";
import { notify, type Thing } from "../notifications/index.ts";
import type { TipRow } from "./tables.ts";
import { loadTerms } from "./terms.ts";

export const tipSent = defineEvent<Tip & { subject: string | null }>("tip-sent");

/** What a tip is for: a post, a stream. */
export interface Occasion {
  subject: Thing;
  path: string;
  /** Refuses if it can't be tipped now. */
  assertOpen(tx: Db): Promise<void>;
}

interface TipOrder extends Pick<TipRow, "fromUserId" | "toUserId" | "amount"> {
  message?: string;
  occasion?: Occasion;
}

type Draft = Omit<TipRow, "id" | "createdAt">;

function toTip({ id, fromUserId, toUserId, amount, message, createdAt }: TipRow): Tip {
  return { id, fromUserId, toUserId, amount, message, createdAt: createdAt.toISOString() };
}

async function assertWelcome(tx: Db, { fromUserId, toUserId, amount, message }: Draft): Promise<void> {
  if (fromUserId === toUserId) throw badInput("own_account", msg("You can't tip yourself."));
  const { acceptsTips, minimum, acceptsMessage } = await loadTerms(tx, fromUserId, toUserId);
  if (!acceptsTips) throw forbidden("tips_off", msg("This person isn't taking tips."));
  if (amount < minimum)
    throw badInput(
      "below_minimum",
      msg("This person takes tips of {credits} or more.", { credits: formatCredits(minimum) }),
    ).about("amount");
  if (message && !acceptsMessage)
    throw forbidden(
      "friends_only",
      msg("A tip to this person can carry a message only if you are friends."),
    ).about("message");
}

async function payTip(platform: Platform, tx: Db, tip: Tip, link?: string): Promise<void> {
  const { id, fromUserId: from, toUserId: to, amount } = tip;
  const people = await loadPeople(tx, [from, to]);
  const memo = { code: "tip", from: people.get(from).username, to: people.get(to).username } as const;
  await pay(platform, tx, { key: `tip:${id}`, kind: "tip", memo, link, from, to, amount });
}

export function sendTip(
  platform: Platform,
  db: Db,
  { occasion, message = "", ...order }: TipOrder,
): Promise<Tip> {
  const draft = { ...order, message, subject: occasion?.subject ?? null };
  return transact(db, async (tx) => {
    await assertWelcome(tx, draft);
    await occasion?.assertOpen(tx);

    const tip = toTip(await tx.insertInto("tips").values(draft).returningAll().executeTakeFirstOrThrow());
    await payTip(platform, tx, tip, occasion?.path);
    await notify(platform, tx, {
      event: "tip",
      to: [tip.toUserId],
      actorId: tip.fromUserId,
      subject: `tip:${tip.id}`,
      credits: tip.amount,
    });
    await platform.jobs.announce(tx, tipSent, { ...tip, subject: draft.subject });
    return tip;
  });
}
