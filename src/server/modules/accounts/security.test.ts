import { writeFileSync } from "node:fs";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { BUDGETS } from "../../../contract/budgets.ts";
import { passkeyOrigin } from "../../../contract/passkeys.ts";
import { refusal, scratchPath, TestSite, useSite } from "../../testing/index.ts";
import { Mailbox } from "../../testing/mailbox.ts";
import { CODE_LOCKOUT } from "./auth.ts";
import { deviceName } from "./devices/device-name.ts";
import { issueResetLink, openAtlas } from "./index.ts";
import { authenticatorCode } from "./testing/authenticator.ts";
import { halfWorldMmdb } from "./testing/mmdb.ts";

const mailbox = await Mailbox.start();
afterAll(() => mailbox.stop());
const site = useSite({ env: { SMTP_URL: mailbox.url } });

const password = "correct horse battery 9";
const newPassword = "another long secret";
const FIREFOX = "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0";

const auth = (client, path, body, headers) => client.send("POST", `/api/auth/${path}`, body, headers);
const tokenOf = (link) => link.split("#")[1];

async function signUp(username) {
  const client = site.guest();
  const account = { username, name: username, email: `${username}@example.com`, birthDate: "1995-04-02" };
  const { user } = await client.post("/api/auth/sign-up/email", { ...account, password });
  return Object.assign(client, { id: user.id, email: user.email });
}

async function signIn({ email }, client = site.guest()) {
  await client.post("/api/auth/sign-in/email", { email, password }, { "user-agent": FIREFOX });
  return client;
}

async function lettersTo({ email }, subject) {
  await site.drainJobs();
  return mailbox.to(email).filter((letter) => subject.test(letter.subject));
}

async function enableTwoFactor(client) {
  const { totpURI, backupCodes } = await client.post("/api/auth/two-factor/enable", { password });
  const code = (steps) => authenticatorCode(new URL(totpURI).searchParams.get("secret"), steps);
  const firstCode = code();
  await client.post("/api/auth/two-factor/verify-totp", { code: firstCode });
  return { code, firstCode, backupCodes };
}

test("devices are listed for their owner alone, and signing one out reaches a second process", async () => {
  const [ana, stranger] = [await signUp("ana"), await site.user({ role: "admin" })];
  const laptop = await signIn(ana);
  const [mine, other] = await ana.get(`/api/users/${ana.id}/sessions`);
  expect(mine.isActive).toBe(true);
  expect(other).toMatchObject({ device: "Firefox on Linux", location: "Unknown", isActive: false });
  for (const list of ["sessions", "last-login"]) {
    expect(await refusal(stranger.send("GET", `/api/users/${ana.id}/${list}`))).toBe("403 not_owner");
  }
  expect(await refusal(auth(stranger, "revoke-session", other))).toBe("404 not_found");

  const twin = await new TestSite().start({ twinOf: site, env: { SMTP_URL: mailbox.url } });
  onTestFinished(() => twin.stop());
  laptop.url = twin.url;
  await laptop.get("/api/me/security");
  const heard = new Promise((resolve) => twin.platform.bus.channel("logins").subscribe(resolve));
  await Promise.all([heard, ana.post("/api/auth/revoke-session", other)]);
  expect(await refusal(laptop.send("GET", "/api/me/security"))).toBe("401 signed_out");
  expect(await ana.get(`/api/users/${ana.id}/last-login`)).toMatchObject({ device: "Firefox on Linux" });
});

test("only a new device sends a login notification, and only while they are on", async () => {
  const bo = await signUp("bob");
  await signIn(bo, bo);
  expect(await lettersTo(bo, /New sign-in/)).toEqual([]);
  await signIn(bo);
  await bo.patch("/api/me/security", { loginNotifications: false });
  await signIn(bo);
  expect(await lettersTo(bo, /New sign-in/)).toMatchObject([
    { text: expect.stringContaining("Firefox on Linux") },
  ]);
  expect(await bo.get("/api/notifications")).toMatchObject([{ kind: "new_device", path: "/profile" }]);
});

test("changing the password needs the old one, and signs the other devices out", async () => {
  const cy = await signUp("cyd");
  const laptop = await signIn(cy);
  const change = (currentPassword) => auth(cy, "change-password", { currentPassword, newPassword });
  expect((await change("wrong")).body).toMatchObject({ code: "wrong_password", field: "currentPassword" });
  expect((await change(password)).status).toBe(204);
  await expect.poll(() => laptop.get("/api/me")).toBeNull();
  expect(await cy.get(`/api/users/${cy.id}/sessions`)).toHaveLength(1);
  await expect(signIn(cy)).rejects.toThrow("wrong_password");
});

test.each(["two-factor/enable", "passkey/generate-register-options"])(
  "%s refuses a wrong password, and explains a sample account",
  async (path) => {
    const body = { password: "wrong", name: "Phone" };
    expect(await refusal(auth(await site.user({ kind: "sample" }), path, body))).toBe("409 no_password");
    expect(await refusal(auth(await signUp(`di${path[0]}`), path, body))).toBe("400 wrong_password");
  },
);

test("the link sent at sign-up verifies the address, and can't reset the password", async () => {
  const eve = await signUp("eve");
  const token = tokenOf((await lettersTo(eve, /Verify/))[0].link);
  expect(await refusal(auth(eve, "reset-password", { token, newPassword }))).toBe("400 dead_link");
  expect(await eve.get("/api/me")).toMatchObject({ emailVerified: false });
  await site.guest().post("/api/auth/verify-email", { token });
  expect(await eve.get("/api/me")).toMatchObject({ emailVerified: true });
});

test("reset requests are answered and throttled alike for any address, and a link works once", async () => {
  const fay = await signUp("fay");
  const expected = [...Array(BUDGETS.accountMail.points).fill(204), 429];
  for (const email of [fay.email, "nobody@example.com"]) {
    for (const status of expected) {
      expect((await auth(site.guest(), "request-password-reset", { email })).status).toBe(status);
    }
  }
  const [first, second] = await lettersTo(fay, /Reset/);
  expect(mailbox.to("nobody@example.com")).toEqual([]);

  const reset = ({ link }) =>
    refusal(auth(site.guest(), "reset-password", { token: tokenOf(link), newPassword }));
  expect((await Promise.all([reset(first), reset(first)])).sort()).toEqual([
    "200 undefined",
    "400 dead_link",
  ]);
  expect(await reset(second)).toBe("400 dead_link");
  await expect.poll(() => fay.get("/api/me")).toBeNull();
  await fay.post("/api/auth/sign-in/email", { email: fay.email, password: newPassword });
});

test("with 2FA a password alone signs nobody in, and a backup code works once", async () => {
  const gus = await signUp("gus");
  const { backupCodes } = await enableTwoFactor(gus);
  const useBackup = (client) =>
    auth(client, "two-factor/verify-backup-code", { code: backupCodes[0].toUpperCase() });
  const [laptop, tablet] = [await signIn(gus), await signIn(gus)];
  expect(await laptop.get("/api/me")).toBeNull();
  expect((await useBackup(laptop)).body.user.id).toBe(gus.id);
  expect(await refusal(useBackup(tablet))).toBe("400 wrong_code");
  expect(await gus.get("/api/me/security")).toMatchObject({ twoFactorEnabled: true, backupCodesLeft: 9 });

  await gus.post("/api/auth/change-password", { currentPassword: password, newPassword });
  const lateFinish = auth(tablet, "two-factor/verify-backup-code", { code: backupCodes[1] });
  expect(await refusal(lateFinish)).toBe("401 sign_in_expired");
});

test("an app's code works once, even for two browsers at the same moment", async () => {
  const ida = await signUp("ida");
  const { code, firstCode } = await enableTwoFactor(ida);
  const browsers = [await signIn(ida), await signIn(ida)];
  const finishAll = async (code) =>
    (
      await Promise.all(browsers.map((each) => refusal(auth(each, "two-factor/verify-totp", { code }))))
    ).sort();
  expect(await finishAll(firstCode)).toEqual(["400 wrong_code", "400 wrong_code"]);
  const next = code(1);
  expect(await finishAll(next)).toEqual(["200 undefined", "400 wrong_code"]);
  expect(await refusal(auth(ida, "two-factor/disable", { password, code: next }))).toBe("400 wrong_code");
});

test("with 2FA on, the password alone neither changes it, gets round it, nor deletes the account", async () => {
  const jo = await signUp("joy");
  const { code, backupCodes } = await enableTwoFactor(jo);
  for (const path of [
    "auth/two-factor/disable",
    "auth/two-factor/generate-backup-codes",
    "auth/passkey/generate-register-options",
    "me/deletion",
  ]) {
    expect(await refusal(jo.send("POST", `/api/${path}`, { password, name: "Key" }))).toBe("400 code_needed");
  }
  expect(await refusal(auth(jo, "two-factor/enable", { password }))).toBe("409 two_factor_on");
  expect((await auth(jo, "two-factor/get-totp-uri", { password })).status).toBe(404);

  const addPasskey = () =>
    refusal(auth(jo, "passkey/generate-register-options", { password, name: "Key", code: backupCodes[0] }));
  expect([await addPasskey(), await addPasskey()]).toEqual(["200 undefined", "400 wrong_code"]);
  await jo.post("/api/auth/two-factor/disable", { password, code: code(1) });
  expect(await jo.get("/api/me/security")).toMatchObject({ twoFactorEnabled: false });
});

test("wrong codes lock the second step however often it is restarted, until the operator helps", async () => {
  const hal = await signUp("hal");
  const { code } = await enableTwoFactor(hal);
  const guesser = site.guest();
  for (let guess = 0; guess < CODE_LOCKOUT.maxFailedAttempts; guess++) {
    if (guess % 4 === 0) await signIn(hal, guesser);
    await auth(guesser, "two-factor/verify-backup-code", { code: "0000000000" });
  }
  expect(await refusal(auth(guesser, "two-factor/verify-totp", { code: code(1) }))).toBe("429 too_fast");

  const link = await issueResetLink(site.platform, hal.id, { turnOffTwoFactor: true });
  expect(await (await signIn(hal)).get("/api/me")).toMatchObject({ id: hal.id });
  await site.moveClock(3_601);
  expect(await refusal(auth(hal, "reset-password", { token: tokenOf(link), newPassword }))).toBe(
    "400 dead_link",
  );
  await site.runJob("accounts.sweep");
  const links = site.db.selectFrom("accountLinks").select("purpose").where("userId", "=", hal.id);
  expect(await links.execute()).toEqual([{ purpose: "verify-email" }]);
});

test("an IPv4 file places IPv4 addresses, however written, and no others", async () => {
  const path = scratchPath("dbip-city-ipv4.mmdb");
  writeFileSync(path, halfWorldMmdb({ city: "Lyon", country_code: "FR" }));
  const { locate, credits } = await openAtlas(path);
  expect(["192.0.2.1", "::ffff:192.0.2.1"].map(locate)).toEqual(["Lyon, France", "Lyon, France"]);
  expect(new Set(["fd00::1", "127.0.0.1", "nonsense", null].map(locate))).toEqual(new Set(["Unknown"]));
  expect(credits).toMatchObject([{ url: "https://db-ip.com" }]);
  await expect(openAtlas(`${path}.absent`)).rejects.toThrow("check LOCATION_MMDB");
});

test("a device's name never repeats its own words", () => {
  expect(deviceName("Call 555 0100 now/1.0 ")).toBe("Unknown device");
  expect(deviceName("")).toBe("Unknown device");
});

test.each([
  ["http://127.0.0.1:3000", "http://localhost:3000"],
  ["https://versus.example.com", "https://versus.example.com"],
  ["http://versus.example.com", null],
  ["https://192.0.2.1", null],
])("the passkeys of %s work at %s", (publicUrl, origin) => {
  expect(passkeyOrigin(publicUrl)).toBe(origin);
});
