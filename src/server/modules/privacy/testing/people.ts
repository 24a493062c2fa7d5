import { randomUUID } from "node:crypto";
import { hashPassword } from "better-auth/crypto";
import { sql } from "kysely";
import { freshKey } from "../../../testing/index.ts";
import { pay } from "../../ledger/index.ts";

export const PASSWORD = "correct horse battery";
const hashed = hashPassword(PASSWORD);

export function grant(site, { id }, amount) {
  const cause = { key: randomUUID(), kind: "grant", memo: "To spend" };
  return pay(site.platform, site.db, { ...cause, from: "treasury", to: id, amount });
}

/** Someone with credits and a password, who can therefore delete their account. */
export async function member(site, columns = {}, credits = 5_000) {
  const user = await site.user(columns);
  await sql`
    insert into credentials (user_id, provider_id, account_id, password, created_at, updated_at)
    values (${user.id}, 'credential', ${String(user.id)}, ${await hashed}, now(), now())`.execute(site.db);
  await grant(site, user, credits);
  return user;
}

export const tryToLeave = (user, password = PASSWORD) => user.send("POST", "/api/me/deletion", { password });
export const leave = (user) => user.post("/api/me/deletion", { password: PASSWORD });

/** As the live module would leave it, with no media server. */
export async function addStream(site, owner, columns = {}) {
  const stream = { userId: owner.id, title: "On air", secret: "secret-stream-key", ...columns };
  const { id } = await site.db.insertInto("streams").values(stream).returning("id").executeTakeFirstOrThrow();
  return `/api/live/${id}`;
}

export function offer(sponsor, { username }, title = "Wear our shoes") {
  const terms = {
    kind: "sponsorship",
    brief: `${title}, in one post`,
    amount: 500,
  };
  return sponsor.send("POST", "/api/partnerships", { username, title, ...terms });
}

export async function advertise(site, owner, title = "Shoes") {
  const ad = { brand: title, title, targetUrl: "https://example.com/", budget: 500 };
  return owner.send("POST", "/api/ads", { ...ad, mediaId: await site.video(owner) }, freshKey());
}
