import { afterAll, expect, onTestFinished, test } from "vitest";
import { BUDGETS } from "../../../../contract/budgets.ts";
import { CONFIRMED_MINUTES, EMAIL_CODE } from "../../../../contract/joining.ts";
import { parseSettings } from "../../../platform/settings.ts";
import { Client } from "../../../testing/client.ts";
import { refusal, useSite } from "../../../testing/index.ts";
import { Mailbox } from "../../../testing/mailbox.ts";
import { barEmail, describeProviders, listProviders, setSuspended } from "../index.ts";
import { authenticatorCode } from "../testing/authenticator.ts";
import { IdentityProvider } from "../testing/identity-provider.ts";

const [mailbox, campus] = [await Mailbox.start(), await IdentityProvider.start()];
afterAll(() => Promise.all([mailbox.stop(), campus.stop()]));
const BRANDS = {
  GOOGLE_CLIENT_ID: "g",
  GOOGLE_CLIENT_SECRET: "g2",
  DISCORD_CLIENT_ID: "d",
  DISCORD_CLIENT_SECRET: "d2",
};
const site = useSite({ env: { SMTP_URL: mailbox.url, ...campus.env, ...BRANDS } });

const password = "correct horse battery 9";
const auth = (client, path, body) => client.send("POST", `/api/auth/${path}`, body);
const detailsOf = (username) => ({
  username,
  name: "Fan",
  email: `${username}@example.com`,
  birthDate: "1995-04-02",
});
const personOf = (username, claims) => ({
  sub: username,
  email: `${username}@example.com`,
  email_verified: true,
  ...claims,
});

async function letterTo(email, subject) {
  await site.drainJobs();
  return mailbox.to(email).findLast((letter) => subject.test(letter.subject));
}

async function askForCode(email) {
  await site.guest().post("/api/auth/email-code/send", { email });
  return (await letterTo(email, /code/)).text.split("\n")[0];
}

const enterCode = async (client, email) =>
  auth(client, "email-code/verify", { email, code: await askForCode(email) });

/** Follows the provider's redirects, and returns what it sends back to the site. */
async function visit({ url }, person) {
  campus.person = person;
  const browser = new Client(campus.url);
  let next = new URL(url);
  while (next.origin === campus.url) {
    const { status, headers } = await fetch(next, {
      redirect: "manual",
      headers: { cookie: browser.cookie },
    });
    expect(status).toBe(303);
    for (const header of headers.getSetCookie()) browser.keepCookie(header);
    next = new URL(headers.get("location"), next);
  }
  return Object.fromEntries(next.searchParams);
}

async function comeFromCampus(client, person) {
  const answer = await visit(await client.post("/api/auth/providers/oidc/start"), person);
  return auth(client, "providers/oidc/finish", answer);
}

const ARRIVALS = {
  code: (client, username) => enterCode(client, `${username}@example.com`),
  provider: (client, username) => comeFromCampus(client, personOf(username)),
};
const WAYS = Object.keys(ARRIVALS);

async function join(way, username) {
  const client = site.guest();
  const { ticket } = (await ARRIVALS[way](client, username)).body.newcomer;
  const { user } = await client.post("/api/auth/sign-up/ticket", { ...detailsOf(username), ticket });
  return Object.assign(client, user);
}

async function joinWithPassword(username) {
  const client = site.guest();
  const { user } = await client.post("/api/auth/sign-up/email", { ...detailsOf(username), password });
  return Object.assign(client, user);
}

test("a provider that is down is reported, and is used once it is up", async () => {
  const { settings } = site.platform;
  expect(await refusal(auth(site.guest(), "providers/oidc/start"))).toBe("503 provider_failed");
  await expect(describeProviders(settings)).rejects.toThrow("check OIDC_ISSUER");
  campus.register(site.url);
  expect((await auth(site.guest(), "providers/oidc/start")).status).toBe(200);
  expect(await describeProviders(settings)).toContain("Campus (redirect URI /sign-in/oidc)");
});

test("providers are offered once they are set up, and never in the demo", async () => {
  expect((await site.guest().get("/api/site")).providers.map(({ name }) => name)).toEqual([
    "Google",
    "Discord",
    "Campus",
  ]);
  for (const [id, host] of Object.entries({ google: "accounts.google.com", discord: "discord.com" })) {
    const url = new URL((await site.guest().post(`/api/auth/providers/${id}/start`)).url);
    expect([url.host, url.searchParams.get("redirect_uri")]).toEqual([host, `${site.url}/sign-in/${id}`]);
  }
  expect(listProviders(parseSettings({ ...campus.env, ...BRANDS }, { demo: true }))).toEqual([]);
  expect(() => parseSettings({ GOOGLE_CLIENT_ID: "g" }, { demo: false })).toThrow("GOOGLE_CLIENT_SECRET");
  expect(() =>
    parseSettings({ ...campus.env, OIDC_ISSUER: "http://login.example" }, { demo: false }),
  ).toThrow("https");
});

test.each([
  ["José Ruiz", /^jose\.ruiz$/],
  ["zoe+fan", /^zoe$/],
  ["Admin", /^admin\d\d$/],
  ["李", /^fan\d\d$/],
  ["a".repeat(21).concat(" bcd"), /^a{21}$/],
])("%s suggests a username like %s", async (from, pattern) => {
  const { username } = await site.guest().get(`/api/auth/suggest-username?${new URLSearchParams({ from })}`);
  expect(username).toMatch(pattern);
});

test.each(WAYS)("by %s, there is no account until the rules of joining are met", async (way) => {
  const [guest, username] = [site.guest(), `ana_${way}`];
  const { newcomer } = (await ARRIVALS[way](guest, username)).body;
  expect(newcomer).toMatchObject({ username, email: `${username}@example.com`, emailVerified: true });
  const finish = (changes) =>
    auth(guest, "sign-up/ticket", { ...detailsOf(username), ticket: newcomer.ticket, ...changes });
  expect(await refusal(finish({ birthDate: `${new Date().getFullYear() - 10}-01-01` }))).toBe(
    "400 too_young",
  );
  expect(await refusal(finish({ username: "adm1n" }))).toBe("409 username_taken");
  expect(await refusal(finish({ ticket: `${newcomer.ticket}x` }))).toBe("400 dead_ticket");
  expect(await guest.get("/api/me")).toBeNull();

  const { user } = (await finish({ role: "admin" })).body;
  expect(await guest.get("/api/me")).toMatchObject({ username, emailVerified: true, role: "user" });
  expect(await letterTo(user.email, /Verify/)).toBeUndefined();
  expect((await finish({ username: "ana_again", email: "again@example.com" })).status).toBeGreaterThanOrEqual(
    400,
  );

  const laptop = site.guest();
  await ARRIVALS[way](laptop, username);
  expect(await laptop.get("/api/me")).toMatchObject({ id: user.id });
  expect(await letterTo(user.email, /New sign-in/)).toBeDefined();
});

test.each(WAYS)("by %s, other modules hear of joining and of signing in", async (way) => {
  const heard = [];
  site.platform.signInListeners.push(async (userId) => heard.push(userId));
  onTestFinished(() => site.platform.signInListeners.pop());
  const { id, username } = await join(way, `lia_${way}`);
  await ARRIVALS[way](site.guest(), username);
  expect(heard).toEqual([id, id]);
});

test("invitations, approval and barred addresses hold for tickets and passkeys", async () => {
  const admin = await site.user({ role: "admin" });
  const setMode = (signUp) => admin.patch("/api/admin/site", { signUp });
  onTestFinished(() => setMode("open"));
  const guest = site.guest();
  const { ticket } = (await ARRIVALS.provider(guest, "bob")).body.newcomer;
  const body = { ...detailsOf("bob"), ticket };

  const barred = await site.user();
  await barEmail(site.platform, site.db, barred.id);
  await site.db
    .updateTable("users")
    .set({ email: "moved@example.com" })
    .where("id", "=", barred.id)
    .execute();
  for (const path of ["sign-up/ticket", "sign-up/passkey-options"]) {
    await setMode("invitation");
    expect(await refusal(auth(guest, path, body))).toBe("403 invitation_needed");
    await setMode("approval");
    expect(await refusal(auth(guest, path, { ...body, email: barred.email }))).toBe("403 email_barred");
  }
  expect((await auth(guest, "sign-up/ticket", body)).body.user.admission).toBe("waiting");
});

test("a code works once, gives way to the next, and has few tries", async () => {
  const email = "cyd@xn--bcher-kva.xn--p1ai";
  const verify = (code) => auth(site.guest(), "email-code/verify", { email, code });
  const ask = async () => {
    await site.guest().post("/api/auth/email-code/send", { email });
    await site.drainJobs();
    return mailbox.letters.findLast(({ to }) => to.startsWith("cyd@")).text.split("\n")[0];
  };
  const [first, second] = [await ask(), await ask()];
  expect(await refusal(verify(first))).toBe("400 wrong_code");
  expect((await verify(second)).body.newcomer.email).toBe(email);
  expect(await refusal(verify(second))).toBe("400 wrong_code");

  const third = await ask();
  for (let tries = 0; tries < EMAIL_CODE.tries; tries++) await verify(first);
  expect(await refusal(verify(third))).toBe("400 wrong_code");
  for (let sent = 3; sent < BUDGETS.accountMail.points; sent++) await ask();
  expect(await refusal(auth(site.guest(), "email-code/send", { email }))).toBe("429 too_fast");
});

test("an account made with someone else's address opens to them only by a reset, which shuts its maker out", async () => {
  const maker = await joinWithPassword("dee");
  const makerAtCampus = personOf("maker");
  const page = await maker.post("/api/auth/providers/oidc/connect", { password });
  await maker.post("/api/auth/providers/oidc/finish", await visit(page, makerAtCampus));
  const owner = site.guest();
  await owner.post("/api/auth/verify-email", {
    token: (await letterTo(maker.email, /Verify/)).link.split("#")[1],
  });

  expect(await refusal(enterCode(owner, maker.email))).toBe("409 email_unclaimed");
  expect(await refusal(comeFromCampus(owner, personOf("dee")))).toBe("409 email_taken");
  expect((await comeFromCampus(site.guest(), makerAtCampus)).body.user.id).toBe(maker.id);

  await owner.post("/api/auth/request-password-reset", { email: maker.email });
  const token = (await letterTo(maker.email, /Reset/)).link.split("#")[1];
  await owner.post("/api/auth/reset-password", { token, newPassword: "the owner's own" });
  expect((await comeFromCampus(site.guest(), makerAtCampus)).body).toHaveProperty("newcomer");
  await owner.post("/api/auth/sign-in/email", { email: maker.email, password: "the owner's own" });
  await owner.post("/api/auth/sign-out");
  for (const browser of [owner, site.guest()])
    expect((await enterCode(browser, maker.email)).body.user.id).toBe(maker.id);
});

test("an address that the provider hasn't verified opens nothing, and is verified by mail", async () => {
  const [eve, guest] = [await join("code", "eve"), site.guest()];
  const person = personOf("other", {
    email: eve.email,
    email_verified: false,
    name: "Eve Two",
    preferred_username: "eve",
  });
  const { newcomer } = (await comeFromCampus(guest, person)).body;
  expect(newcomer).toMatchObject({ name: "Eve Two", username: expect.stringMatching(/^eve\d\d$/) });
  const body = { ...newcomer, birthDate: "1995-04-02" };
  expect(await refusal(auth(guest, "sign-up/ticket", body))).toBe("409 email_taken");
  const { user } = await guest.post("/api/auth/sign-up/ticket", { ...body, email: "two@example.com" });
  expect(user.emailVerified).toBe(false);
  expect(await letterTo(user.email, /Verify/)).toBeDefined();
  expect(await refusal(guest.send("DELETE", "/api/auth/providers/oidc"))).toBe("409 last_way_in");
  await guest.post("/api/auth/set-password", { newPassword: password });
  await guest.delete("/api/auth/providers/oidc");
  expect(await guest.get("/api/me/security")).toMatchObject({ hasPassword: true, providers: [] });
});

test("a provider's answer counts once, in the browser that asked, for that provider and that account", async () => {
  const [asker, other] = [site.guest(), site.guest()];
  const answer = await visit(await asker.post("/api/auth/providers/oidc/start"), personOf("fay"));
  await other.post("/api/auth/providers/oidc/start");
  expect(await refusal(auth(other, "providers/oidc/finish", answer))).toBe("400 dead_sign_in");
  expect((await auth(asker, "providers/oidc/finish", answer)).status).toBe(200);
  expect(await refusal(auth(asker, "providers/oidc/finish", answer))).toBe("400 dead_sign_in");

  const state = new URL((await asker.post("/api/auth/providers/discord/start")).url).searchParams.get(
    "state",
  );
  expect(await refusal(auth(asker, "providers/oidc/finish", { ...answer, state }))).toBe("400 dead_sign_in");

  const [gus, hal] = [await join("provider", "gus"), await join("code", "hal")];
  const connect = async () =>
    visit(await hal.post("/api/auth/providers/oidc/connect", {}), personOf(gus.username));
  expect(await refusal(auth(hal, "providers/oidc/finish", await connect()))).toBe("409 connected_elsewhere");
  const late = await connect();
  await hal.post("/api/auth/sign-out");
  expect(await refusal(auth(hal, "providers/oidc/finish", late))).toBe("401 signed_out");
});

test.each(WAYS)("by %s, 2FA is still asked for, and a suspension holds", async (way) => {
  const ivy = await join(way, `ivy_${way}`);
  const { totpURI, backupCodes } = await ivy.post("/api/auth/two-factor/enable", {});
  const code = authenticatorCode(new URL(totpURI).searchParams.get("secret"));
  await ivy.post("/api/auth/two-factor/verify-totp", { code });
  expect(await refusal(auth(ivy, "set-password", { newPassword: password }))).toBe("400 code_needed");
  const fresh = await ivy.post("/api/auth/two-factor/generate-backup-codes", { code: backupCodes[0] });

  await setSuspended(site.platform, site.db, ivy.id, true);
  const laptop = site.guest();
  expect((await ARRIVALS[way](laptop, ivy.username)).body).toEqual({ twoFactorRedirect: true });
  expect(await laptop.get("/api/me")).toBeNull();
  await laptop.post("/api/auth/two-factor/verify-backup-code", { code: fresh.backupCodes[0] });
  expect(await refusal(laptop.send("POST", "/api/posts", { content: "Hi" }))).toBe("403 suspended");
});

test.each(WAYS)("by %s, signing in again stands in for a password", async (way) => {
  const jo = await join(way, `joe_${way}`);
  await site.moveClockOnly(CONFIRMED_MINUTES * 60 + 1);
  const changes = [
    ["PUT", "/api/me/email", { email: `new.${jo.email}` }],
    ["PUT", "/api/me/username", { username: `new_${way}` }],
    ["POST", "/api/auth/two-factor/enable", {}],
    ["POST", "/api/auth/passkey/generate-register-options", { name: "Phone" }],
    ["POST", "/api/auth/providers/oidc/connect", {}],
    ["POST", "/api/me/deletion", {}],
  ];
  for (const change of [...changes, ["POST", "/api/auth/set-password", { newPassword: password }]])
    expect(await refusal(jo.send(...change))).toBe("409 sign_in_again");

  await ARRIVALS[way](jo, jo.username);
  expect(await jo.get(`/api/users/${jo.id}/sessions`)).toHaveLength(1);
  expect((await jo.send("GET", "/api/me/export")).status).toBe(200);
  for (const change of changes) expect((await jo.send(...change)).status, change[1]).toBeLessThan(300);
  expect((await ARRIVALS[way](site.guest(), jo.username)).body).toHaveProperty("newcomer");
});

test("once a password is added, it is asked for", async () => {
  const kim = await join("code", "kim");
  await kim.post("/api/auth/set-password", { newPassword: password });
  expect((await auth(kim, "set-password", { newPassword: "another one" })).body).toMatchObject({
    field: "password",
  });
  await site.guest().post("/api/auth/sign-in/email", { email: kim.email, password });
});
