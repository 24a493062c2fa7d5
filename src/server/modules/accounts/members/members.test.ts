import { expect, test } from "vitest";
import { freshKey, refusal, useSite } from "../../../testing/index.ts";
import { setRole } from "../index.ts";

const site = useSite();
const DAY = 24 * 3600;
let serial = 0;
let admin = null;

async function trySignUp(extra = {}) {
  const client = site.guest();
  const username = `newcomer${++serial}`;
  const account = {
    username,
    name: "New",
    email: `${username}@example.com`,
    password: "a long password",
    birthDate: "1990-01-01",
  };
  const reply = await client.send("POST", "/api/auth/sign-up/email", { ...account, ...extra });
  return Object.assign(client, { reply, id: reply.body.user?.id, username });
}
const refusedSignUp = async (extra) => refusal((await trySignUp(extra)).reply);
const setMode = (signUp) => admin.patch("/api/admin/site", { signUp });
const changeRole = (by, whom, role) => by.send("PUT", `/api/admin/users/${whom.id}/role`, { role });
const decide = (whom, admission) => admin.send("PUT", `/api/admin/users/${whom.id}/admission`, { admission });
const inboxOf = async (person) => JSON.stringify(await person.get("/api/notifications"));

async function invite(terms) {
  const { id, url } = await admin.post("/api/admin/invitations", terms);
  return { id, invitation: new URL(url).hash.slice(1) };
}

test("a site with no admin lets someone in, whatever its setting, until it has one", async () => {
  await site.db.updateTable("siteSettings").set({ signUp: "invitation" }).execute();
  admin = await trySignUp();
  expect(admin.reply.body.user.admission).toBe("admitted");
  await setRole(site.platform, admin.id, "admin");
  expect(await refusedSignUp()).toBe("403 invitation_needed");
  // A stranger doesn't learn who has an account.
  expect(await refusedSignUp({ username: admin.username })).toBe("403 invitation_needed");
});

test("an invitation is stored hashed, survives a refused form, and admits no more than its uses", async () => {
  const { invitation } = await invite({ maxUses: 2 });
  const stored = await site.db.selectFrom("signUpInvitations").selectAll().execute();
  expect(JSON.stringify(stored)).not.toContain(invitation);

  expect(await refusedSignUp({ invitation, username: admin.username })).toBe("409 username_taken");
  const crowd = await Promise.all([1, 2, 3, 4].map(() => trySignUp({ invitation })));
  expect(crowd.map(({ reply }) => reply.status).sort()).toEqual([200, 200, 403, 403]);
  expect(await admin.get("/api/admin/invitations")).toMatchObject([{ uses: 2, maxUses: 2 }]);
});

test("an invitation stops working when it is revoked or expires", async () => {
  const [revoked, brief] = [await invite(), await invite({ days: 1 })];
  const check = () => site.guest().post("/api/invitations/check", { token: brief.invitation });
  await admin.delete(`/api/admin/invitations/${revoked.id}`);
  expect(await refusedSignUp({ invitation: revoked.invitation })).toBe("403 dead_invitation");
  expect(await check()).toEqual({ works: true });
  await site.moveClock(DAY + 1);
  expect(await check()).toEqual({ works: false });
  expect(await refusedSignUp({ invitation: brief.invitation })).toBe("403 dead_invitation");
});

test("by approval, a newcomer is unseen and can do nothing until admitted, and is then told", async () => {
  await setMode("approval");
  const ana = await trySignUp({ admission: "admitted" });
  const host = () => ana.send("POST", "/api/battles", { title: "Mine", arena: "dance" });
  expect(await ana.get("/api/me")).toMatchObject({ admission: "waiting" });
  expect(await refusal(host())).toBe("403 not_admitted");
  expect(await refusal(site.guest().send("GET", `/api/users/${ana.id}`))).toBe("404 not_found");
  const approaches = await Promise.all([
    admin.send("POST", `/api/users/${ana.id}/follow`),
    admin.send("POST", "/api/tips", { toUserId: ana.id, amount: 100 }, freshKey()),
    admin.send("GET", `/api/conversations/with/${(await ana.get("/api/me")).username}/messages`),
  ]);
  expect(approaches.map(({ status }) => status)).toEqual([404, 404, 404]);
  expect(await refusal(changeRole(admin, ana, "moderator"))).toBe("409 not_admitted");
  expect(await admin.get("/api/admin/users?show=waiting")).toMatchObject([{ id: ana.id }]);
  await site.drainJobs();
  expect(await inboxOf(admin)).toContain("sign_up_waiting");

  await decide(ana, "declined");
  expect((await host()).body.message).toContain("declined");
  await decide(ana, "admitted");
  expect((await host()).status).toBe(200);
  await site.drainJobs();
  expect(await inboxOf(ana)).toContain('"admitted"');
  expect(await inboxOf(admin)).not.toContain("sign_up_waiting");
  expect(await refusal(decide(ana, "declined"))).toBe("409 already_admitted");

  const invited = await trySignUp({ invitation: (await invite()).invitation });
  expect(invited.reply.body.user.admission).toBe("admitted");
});

test("an invitation ends a wait and is spent on it, but doesn't overrule a refusal", async () => {
  const [early, late, declined] = [await trySignUp(), await trySignUp(), await trySignUp()];
  const { invitation: token } = await invite({ maxUses: 1 });
  const accept = (person) => person.send("POST", "/api/invitations/accept", { token });
  await decide(declined, "declined");
  expect(await refusal(accept(declined))).toBe("403 not_admitted");
  await accept(admin);
  await accept(early);
  expect(await early.get("/api/me")).toMatchObject({ admission: "admitted" });
  expect(await refusal(accept(late))).toBe("403 dead_invitation");
  await decide(late, "declined");
});

test("someone who waits can delete their account, and staff then see nothing of it", async () => {
  const ben = await trySignUp();
  await site.drainJobs();
  expect(await inboxOf(admin)).toContain(ben.username);
  await ben.post("/api/me/deletion", { password: "a long password" });
  expect(await inboxOf(admin)).not.toContain(ben.username);
  expect(await admin.get("/api/admin/users?show=waiting")).toEqual([]);
  expect((await admin.get("/api/admin/overview")).waiting.signUps).toBe(0);
});

test("staff find people by name, and never see or search an email address", async () => {
  const zoe = await site.user({ name: "Zoë 100%", email: "hidden@example.com" });
  await admin.put(`/api/admin/users/${zoe.id}/verified`, { verified: true });
  const found = await admin.get("/api/admin/users?q=zoe 100%25");
  expect(found).toMatchObject([{ id: zoe.id, verified: true }]);
  expect(JSON.stringify(found)).not.toContain("hidden");
  expect(await admin.get("/api/admin/users?q=hidden")).toEqual([]);
});

test("a role takes effect at once and is logged, and the last admin always stays", async () => {
  const ben = await site.user();
  expect(await refusal(changeRole(admin, admin, "user"))).toBe("409 last_admin");
  await changeRole(admin, ben, "moderator");
  await ben.get("/api/admin/users");
  expect(await refusal(changeRole(ben, ben, "admin"))).toBe("403 role_required");
  await changeRole(admin, ben, "admin");
  const log = (await admin.get(`/api/admin/audit?q=user:${ben.id}`)).reverse();
  expect(log).toMatchObject([
    { detail: "From user to moderator" },
    { actor: { id: admin.id }, detail: "From moderator to admin" },
  ]);

  await Promise.all([changeRole(admin, ben, "user"), changeRole(ben, admin, "user")]);
  expect(await site.db.selectFrom("users").select("id").where("role", "=", "admin").execute()).toHaveLength(
    1,
  );
});
