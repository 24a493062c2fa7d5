import { afterAll, expect, onTestFinished, test } from "vitest";
import { refusal, TestSite, useSite } from "../../../testing/index.ts";
import { Mailbox } from "../../../testing/mailbox.ts";
import { setSuspended } from "../suspension.ts";

const mailbox = await Mailbox.start();
afterAll(() => mailbox.stop());
const site = useSite({ env: { SMTP_URL: mailbox.url } });

const password = "correct horse battery 9";
const DAY = 24 * 60 * 60;
const account = (username, email = `${username}@example.com`) => ({
  username,
  email,
  password,
  name: "Ana",
  birthDate: "1995-04-02",
});

async function signUp(username, email, on = site) {
  const client = on.guest();
  const { user } = await client.post("/api/auth/sign-up/email", account(username, email));
  return Object.assign(client, { id: user.id });
}
const signIn = (email) => site.guest().send("POST", "/api/auth/sign-in/email", { email, password });
const open = ({ link }) => site.guest().send("POST", "/api/auth/verify-email", { token: link.split("#")[1] });

async function lettersTo(address) {
  await site.drainJobs();
  return mailbox.to(address);
}

test.each([
  ["ivan", "ivan@пример.рф", "ivan@xn--e1afmkfd.xn--p1ai"],
  ["jana", "Jana@Bücher.example", "jana@xn--bcher-kva.example"],
])("%s signs up and in at an international domain, in either spelling", async (username, typed, stored) => {
  const user = await signUp(username, typed);
  expect((await user.get("/api/me")).email).toBe(stored);
  expect([(await signIn(typed)).status, (await signIn(stored)).status]).toEqual([200, 200]);
  const twin = site.guest().send("POST", "/api/auth/sign-up/email", account(`${username}2`, stored));
  expect(await refusal(twin)).toBe("409 email_taken");
});

test("an email changes once its link is opened, the old address is told, and its links die", async () => {
  const ana = await signUp("ana");
  const change = (body) => ana.send("PUT", "/api/me/email", { password, email: "new@example.com", ...body });
  await site.guest().post("/api/auth/request-password-reset", { email: "ana@example.com" });
  const reset = (await lettersTo("ana@example.com")).find(({ subject }) => subject.startsWith("Reset"));
  expect(await refusal(change({ password: "wrong" }))).toMatch(/wrong_password/);
  await change();
  expect((await ana.get("/api/me")).email).toBe("ana@example.com");

  const [letter] = await lettersTo("new@example.com");
  expect([(await open(letter)).status, (await open(letter)).status]).toEqual([204, 204]);
  expect(await ana.get("/api/me")).toMatchObject({ email: "new@example.com", emailVerified: true });
  const told = (await lettersTo("ana@example.com")).filter(({ text }) => text.includes("new@example.com"));
  expect(told).toHaveLength(2);
  const token = reset.link.split("#")[1];
  expect(await refusal(ana.send("POST", "/api/auth/reset-password", { token, newPassword: password }))).toBe(
    "400 dead_link",
  );
  expect([(await signIn("new@example.com")).status, (await signIn("ana@example.com")).status]).toEqual([
    200, 401,
  ]);
});

test("a new password stops a change of email, and so does someone taking the address", async () => {
  const ben = await signUp("ben");
  await ben.put("/api/me/email", { password, email: "late@example.com" });
  const [late] = await lettersTo("late@example.com");
  await signUp("late");
  expect(await refusal(open(late))).toBe("409 email_taken");

  await ben.put("/api/me/email", { password, email: "thief@example.com" });
  await ben.post("/api/auth/change-password", {
    currentPassword: password,
    newPassword: "another long secret",
  });
  expect(await refusal(open((await lettersTo("thief@example.com"))[0]))).toBe("400 dead_link");
});

test("a link that was sent before a suspension can't free the suspended address", async () => {
  const sam = await signUp("suspect");
  await sam.put("/api/me/email", { password, email: "spare@example.com" });
  await setSuspended(site.platform, site.db, sam.id, true);
  const [letter] = await lettersTo("spare@example.com");
  expect(await refusal(open(letter))).toBe("403 suspended");
  expect((await sam.get("/api/me")).email).toBe("suspect@example.com");
});

test("where the site sends no mail, an email changes at once and is unverified", async () => {
  const quiet = new TestSite();
  await quiet.start();
  onTestFinished(() => quiet.stop());
  const ana = await signUp("ana", undefined, quiet);
  expect(await ana.put("/api/me/email", { password, email: "new@example.com" })).toEqual({
    isPending: false,
  });
  expect(await ana.get("/api/me")).toMatchObject({ email: "new@example.com", emailVerified: false });
});

test("a username changes once in 30 days, and the old one leads to its owner for 90", async () => {
  const [cleo, dan] = [await signUp("cleo"), await signUp("dan")];
  const rename = (user, username) => user.send("PUT", "/api/me/username", { password, username });
  const take = () =>
    site.guest().send("POST", "/api/auth/sign-up/email", account("Cleo", "other@example.com"));
  for (const name of ["Dan", "adm1n"]) expect(await refusal(rename(cleo, name))).toBe("409 username_taken");
  expect([(await rename(cleo, "clio")).status, (await rename(cleo, "clio")).status]).toEqual([200, 200]);
  expect((await cleo.get("/api/me")).username).toBe("clio");
  expect(await refusal(rename(cleo, "third"))).toBe("409 changed_recently");

  expect(await refusal(rename(dan, "cleo"))).toBe("409 username_taken");
  expect(await refusal(take())).toBe("409 username_taken");
  expect(await dan.get("/api/users/username/cleo")).toMatchObject({ id: cleo.id, username: "clio" });
  await dan.post("/api/posts", { content: "Bravo @cleo" });
  await site.drainJobs();
  expect(await cleo.get("/api/notifications")).toMatchObject([{ kind: "mention" }]);

  await site.moveClock(31 * DAY);
  expect((await rename(cleo, "third")).status).toBe(200);
  await site.moveClock(60 * DAY);
  expect((await take()).status).toBe(200);
});
