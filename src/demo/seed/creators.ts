import { sql } from "kysely";
import { STEPS } from "../../contract/partnerships.ts";
import {
  hasSignedAgreement,
  makeOffer,
  signAgreement,
  takeStep,
} from "../../server/modules/creators/index.ts";
import { loadWallet, pay } from "../../server/modules/ledger/index.ts";
import { withdrawNotifications } from "../../server/modules/notifications/index.ts";
import { createPost } from "../../server/modules/posts/index.ts";
import { type Db, readClock } from "../../server/platform/database/index.ts";
import { type Platform, within } from "../../server/platform/platform.ts";
import { CAST } from "../content/cast.ts";
import {
  OFFERS,
  PAYOUT_CREDITS,
  PRIZES,
  PURCHASE_CREDITS,
  type SampleOffer,
  TIPS,
} from "../content/creators.ts";
import { seedOnce } from "./once.ts";
import { castId } from "./people.ts";
import { samplePayments } from "./play-payments.ts";

const HOUR_MS = 60 * 60 * 1000;

const hoursAfter = (time: Date, hours: number) => new Date(time.getTime() + hours * HOUR_MS);
const daysBefore = (time: Date, days: number) => hoursAfter(time, -24 * days);

async function addIncome(platform: Platform, tx: Db, to: number, today: Date): Promise<void> {
  for (const { daysAgo, amount, title } of PRIZES) {
    const cause = {
      key: `demo:prize:${title}`,
      memo: `Sample prize: ${title}`,
      at: daysBefore(today, daysAgo),
    };
    await pay(platform, tx, { ...cause, kind: "winnings", from: "treasury", to, amount });
  }
  for (const [daysAgo, fan, amount] of TIPS) {
    const cause = {
      key: `demo:tip:${daysAgo}`,
      memo: `Sample tip from @${CAST[fan].username}`,
      at: daysBefore(today, daysAgo),
    };
    await pay(platform, tx, { ...cause, kind: "tip", from: await castId(tx, fan), to, amount });
  }
}

async function addPost(
  platform: Platform,
  tx: Db,
  userId: number,
  content: string,
  at: Date,
): Promise<number> {
  const id = await createPost(platform, tx, userId, { content });
  await tx.updateTable("posts").set({ createdAt: at, publishedAt: at }).where("id", "=", id).execute();
  return id;
}

async function addOffer(platform: Platform, tx: Db, sample: SampleOffer, today: Date): Promise<void> {
  const { from, to, daysAgo, steps, post = "", ...terms } = sample;
  const parties = { sponsor: await castId(tx, from), creator: await castId(tx, to) };
  const offeredAt = daysBefore(today, daysAgo);
  const offer = { ...terms, username: CAST[to].username };
  const { id } = await makeOffer(platform, tx, parties.sponsor, offer, offeredAt);
  for (const [index, name] of steps.entries()) {
    const userId = parties[STEPS[name].by];
    const sampleTime = hoursAfter(offeredAt, index + 1);
    const postId = name === "deliver" ? await addPost(platform, tx, userId, post, sampleTime) : undefined;
    await takeStep(platform, tx, id, { name, userId, postId, sampleTime });
  }
  // Old steps would otherwise arrive as today's news.
  if (steps.length > 0) await withdrawNotifications(platform, tx, `partnership:${id}`);
}

async function addPayments(platform: Platform, tx: Db, userId: number): Promise<void> {
  const payments = samplePayments(within(platform, tx), { hasSignedAgreement });
  await payments.buy(userId, PURCHASE_CREDITS);
  // With paid contests off, the sample income can't be cashed out.
  const { payable } = await loadWallet(platform, tx, userId);
  if (payable >= PAYOUT_CREDITS) await payments.cashOut(userId, PAYOUT_CREDITS);
}

/** Whoever liked a post or voted in a battle has seen it. */
async function addViews(tx: Db, userId: number): Promise<void> {
  await sql`
    insert into post_views (post_id, user_id)
    select post_id, post_likes.user_id from post_likes join posts on posts.id = post_id
    where posts.user_id = ${userId}
    on conflict do nothing`.execute(tx);
  await sql`
    insert into entry_views (entry_id, user_id, percent)
    select entries.id, voter.user_id, least(100, 45 + entries.id * 7 % 20 + voter.user_id * 37 % 50)
    from entries join (select distinct battle_id, user_id from votes) voter using (battle_id)
    where entries.user_id = ${userId}`.execute(tx);
}

/** Written once, so that whatever a visitor does with these offers stays done. */
export function seedCreators(platform: Platform): Promise<void> {
  return seedOnce(platform.db, "creators", async (tx) => {
    const [samId, today] = [await castId(tx, "sam"), await readClock(tx)];
    await signAgreement(tx, samId, {
      influencerName: CAST.sam.name,
      businessName: "Sample Studio",
      taxId: "0000",
    });
    await addIncome(platform, tx, samId, today);
    for (const offer of OFFERS) await addOffer(platform, tx, offer, today);
    await addPayments(platform, tx, samId);
    await addViews(tx, samId);
  });
}
