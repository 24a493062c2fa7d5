// Someone with a row in every table that goes with an account. All that they write contains "zelda".

import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import { freshKey } from "../../../testing/index.ts";
import { Stage } from "../../battles/testing/stage.ts";
import { signAgreement } from "../../payments/testing/people.ts";
import { befriend } from "../../social/testing/befriend.ts";
import { cupsOn } from "../../tournaments/testing/cup.ts";
import { addStream, advertise, member, offer } from "./people.ts";

async function mingle(site, zelda, friend) {
  const [asked, asking, foe] = await site.users(3);
  await befriend(zelda, friend);
  await zelda.post("/api/series", { kind: "event", title: "Zelda's nationals" });
  const { path } = await cupsOn(site).open(asked, {});
  const { claims } = await asked.post(`${path}/claims`, { people: [{ name: "Zelda" }] });
  await zelda.post(`${path}/claim`, { token: claims[0].url.split("#")[1] });
  await zelda.put(`${path}/entrants/${zelda.id}/crew`, { name: "Zelda's crew" });
  await zelda.post("/api/me/tokens", { name: "Zelda's bot" });
  await zelda.post("/api/friends/requests", { userId: asked.id });
  await asking.post("/api/friends/requests", { userId: zelda.id });
  for (const [from, to] of [
    [zelda, friend],
    [friend, zelda],
  ]) {
    await from.post(`/api/users/${to.id}/follow`);
    const message = { content: "Zelda's secret plan" };
    await from.post(`/api/conversations/with/${to.username}/messages`, message);
    await from.post("/api/tips", { toUserId: to.id, amount: 5, message: "Zelda's tip" }, freshKey());
  }
  for (const tie of ["mute", "block"]) {
    await zelda.post(`/api/users/${foe.id}/${tie}`);
    await foe.post(`/api/users/${zelda.id}/${tie}`);
  }
}

async function shareAndReact(site, author, fan, text) {
  const post = await author.post("/api/posts", {
    content: text,
    mediaId: await site.video(author),
    answerableBy: "everyone",
  });
  for (const mark of ["like", "save", "share"]) await fan.post(`/api/posts/${post.id}/${mark}`);
  await fan.post(`/api/posts/${post.id}/view`, { completion: 0.5 });
  const comment = await fan.post(`/api/posts/${post.id}/comments`, { content: "Zelda was here" });
  await author.post(`/api/posts/${post.id}/comments`, { content: "Hi Zelda", replyTo: comment.id });
  const remark = await author.post(`/api/posts/${post.id}/comments`, { content: text });
  await fan.post(`/api/comments/${remark.id}/like`);
  await fan.post(`/api/posts/${post.id}/not-interested`);

  const story = await author.post("/api/stories", { mediaId: await site.video(author), caption: text });
  await fan.post(`/api/stories/${story.id}/view`);

  const url = `https://open.spotify.com/track/${String(author.id).padStart(22, "A")}`;
  const track = await author.post("/api/music", { url, title: text, artist: text });
  for (const mark of ["like", "play"]) await fan.post(`/api/music/${track.id}/${mark}`);

  const stream = await addStream(site, author, { title: text, status: "live", startedAt: new Date() });
  for (const mark of ["like", "view"]) await fan.post(`${stream}/${mark}`);
  await fan.post(`${stream}/chat`, { content: "Zelda says hi" });
  return post;
}

async function compete(site, zelda, friend) {
  const [host, rival] = await site.users(2);
  const won = await Stage.open(site, {}, { host, ana: zelda, ben: rival });
  await won.enter(zelda);
  await won.enter(rival);
  await friend.post(`${won.path}/follow`);
  await zelda.delete(`${won.path}/follow`);
  await won.playRound(2, 1);
  await zelda.put(`/api/me/wins/battle/${won.id}/celebrated`);

  const watched = await Stage.filled(site);
  await watched.vote(zelda, watched.ana);
  await zelda.post(`${watched.path}/follow`);
  await zelda.post(`/api/entries/${watched.ana.entry.id}/view`, { completion: 1 });
  await Stage.open(site, { invite: [zelda.username] });
  const cup = await cupsOn(site).open(host, {}, [rival, friend]);
  await zelda.post(`${cup.path}/follow`);
  await zelda.put(`${cup.path}/prediction`, { picks: [{ userId: friend.id, top: 1 }] });
  return { won, watched };
}

/** Their own tests cover how these rows come about, which takes devices, mail or a payment provider. */
async function addByHand(site, { id }, friend) {
  for (const statement of [
    sql`insert into two_factors (user_id, secret, backup_codes) values (${id}, 'secret-totp', 'secret-codes')`,
    sql`insert into passkeys (user_id, name, credential_id, public_key, counter, device_type, backed_up, created_at)
      values (${id}, 'Zelda phone', 'secret-id', 'secret-key', 0, 'singleDevice', false, now())`,
    sql`insert into known_devices values (${id}, 'secret-device', '203.0.113.9', 'Zelda browser', now())`,
    sql`insert into account_links values ('secret-link', ${id}, 'verify-email', now() + '1 day')`,
    sql`insert into former_usernames values ('zelda.before', ${id}, now(), now() + '1 day')`,
    sql`insert into last_seen values (${id}, now()) on conflict do nothing`,
    sql`insert into uploads (id, owner_id, bytes) values (${randomUUID()}, ${id}, 10)`,
    sql`insert into reservations values (${randomUUID()}, ${id}, 10, false, site_now() + '1 day')`,
    sql`insert into payout_accounts (user_id, account_id) values (${id}, 'acct_zelda')`,
    sql`insert into guardians (user_id, guardian_id) values (${id}, ${friend.id}), (${friend.id}, ${id})`,
    sql`insert into digests values (${id}, 'push', null, now())`,
    sql`insert into creator_settings values (${id}, 100)`,
  ]) {
    await statement.execute(site.db);
  }
}

async function beModerated(site, zelda, friend, post) {
  const moderator = await site.user({ role: "moderator" });
  await zelda.post("/api/reports", { kind: "user", id: friend.id, reason: "Zelda objects" });
  const { id } = await friend.post("/api/reports", { kind: "post", id: post.id, reason: "Zelda copied it" });
  await moderator.post(`/api/admin/reports/${id}/resolve`, { action: "warn", reason: "Give credit" });
  const [warning] = await zelda.get("/api/me/decisions");
  await zelda.post(`/api/me/decisions/${warning.id}/appeal`, { text: "Zelda made it" });
}

export async function liveBusily(site) {
  const zelda = await member(site, { username: "zelda", name: "Zelda Quill" });
  const friend = await member(site);
  await mingle(site, zelda, friend);
  const room = { use: "zelda", ownerId: zelda.id, bytes: 1, onDisk: false, expiresAt: new Date() };
  await site.db.insertInto("reservations").values(room).execute();
  const ownPost = await shareAndReact(site, zelda, friend, "By Zelda");
  const friendsPost = await shareAndReact(site, friend, zelda, "By a friend");
  const battles = await compete(site, zelda, friend);

  await zelda.patch("/api/me", { bio: "I am Zelda" });
  await zelda.patch("/api/notification-settings/like", { inbox: false });
  await zelda.put("/api/tips/settings", { acceptsTips: true, minimum: 2 });
  await zelda.post("/api/feedback", { content: "Zelda's idea", page: "/" });
  await signAgreement(zelda);
  await advertise(site, zelda, "Zelda's shoes");
  await offer(zelda, friend, "Wear Zelda's shoes");
  await beModerated(site, zelda, friend, ownPost);
  await addByHand(site, zelda, friend);
  await site.drainJobs();
  return { zelda, friend, ownPost, friendsPost, ...battles };
}
