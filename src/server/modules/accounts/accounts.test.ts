import { expect, onTestFinished, test } from "vitest";
import { ageOn } from "../../../contract/accounts.ts";
import { BUDGETS } from "../../../contract/budgets.ts";
import { refusal, TestSite, useSite } from "../../testing/index.ts";
import { setRole } from "./index.ts";

const site = useSite({ env: { TRUST_PROXY: "1" } });
const password = "correct horse";

function signUp(client, username, fields) {
  const account = {
    username,
    name: "Ana",
    email: `${username}@example.com`,
    password,
    birthDate: "1995-04-02",
  };
  return client.send("POST", "/api/auth/sign-up/email", { ...account, ...fields });
}

const signIn = (client, body, headers) => client.send("POST", "/api/auth/sign-in/email", body, headers);

test("signing up signs you in as a plain user, whatever else the body claims", async () => {
  const ana = site.guest();
  const claims = {
    role: "admin",
    emailVerified: true,
    verified: true,
    kind: "bot",
    image: "https://example.com",
  };
  const { headers } = await signUp(ana, "ana", claims);
  expect(headers.get("set-cookie")).toMatch(/HttpOnly.*SameSite=Lax/);
  expect(await ana.get("/api/me")).toMatchObject({
    username: "ana",
    role: "user",
    emailVerified: false,
    verified: false,
    isBot: false,
    avatar: null,
  });
  expect(await site.guest().get("/api/me")).toBeNull();
});

test("emails and usernames are trimmed and caseless, for signing up and signing in", async () => {
  const { body } = await signUp(site.guest(), " Ben.B ", { email: " Ben@Example.COM " });
  expect(body.user).toMatchObject({ username: "Ben.B", email: "ben@example.com" });
  expect(await refusal(signUp(site.guest(), "BEN.b"))).toBe("409 username_taken");
  expect(await refusal(signUp(site.guest(), "other", { email: "BEN@example.com" }))).toBe("409 email_taken");
  for (const email of [" BEN@example.com ", "@ben.b"]) {
    expect((await signIn(site.guest(), { email, password })).body.user.id).toBe(body.user.id);
  }
});

test("of two who ask for one name at once, one gets it", async () => {
  const ask = (email) => refusal(signUp(site.guest(), "twin", { email }));
  const replies = await Promise.all([ask("a@example.com"), ask("b@example.com")]);
  expect(replies.sort()).toEqual(["200 undefined", "409 username_taken"]);
});

test.each([
  ["username", "ab"],
  ["username", "two words"],
  ["username", "аna"],
  ["email", "ana@"],
  ["password", "seven77"],
  ["name", " "],
  ["birthDate", "1995-02-30"],
  ["birthDate", "0000-01-01"],
  ["birthDate", "2999-01-01"],
  ["birthDate", `${new Date().getUTCFullYear() - 12}-01-01`],
])("the %s %j is refused by name", async (field, value) => {
  expect(await signUp(site.guest(), "cleo", { [field]: value })).toMatchObject({
    status: 400,
    body: { field },
  });
});

test.each(["current", "Admin", "adm1n", "ad.rnin", "_versus_"])(
  "the name %s is reserved",
  async (username) => {
    expect(await refusal(signUp(site.guest(), username))).toBe("409 username_taken");
  },
);

test("age turns on the birthday, and on 1 March for a leap day", () => {
  const ages = (birthDate, ...days) => days.map((day) => ageOn(birthDate, new Date(day)));
  expect(ages("2017-06-15", "2030-06-14T23:59Z", "2030-06-15")).toEqual([12, 13]);
  expect(ages("2016-02-29", "2029-02-28", "2029-03-01")).toEqual([12, 13]);
});

test("a new role and a sign-out reach a second process without waiting for its cache", async () => {
  const twin = await new TestSite().start({ twinOf: site });
  onTestFinished(() => twin.stop());
  const heard = () => new Promise((resolve) => twin.platform.bus.channel("logins").subscribe(resolve));
  const dev = await site.user();
  const copy = Object.assign(twin.guest(), { cookies: new Map(dev.cookies) });
  const tryAdminCall = () => refusal(copy.send("POST", "/api/challenges"));
  expect(await tryAdminCall()).toBe("403 role_required");

  await Promise.all([heard(), setRole(site.platform, dev.id, "admin")]);
  expect(await tryAdminCall()).toBe("400 bad_input");

  await Promise.all([heard(), dev.post("/api/auth/sign-out")]);
  expect(await tryAdminCall()).toBe("401 signed_out");
  expect(dev.cookie).toBe("");
});

test("a cookie with the wrong signature is a guest's", async () => {
  const eve = await site.user();
  const [[name, value]] = eve.cookies;
  for (const altered of [value.split(".")[0], `${value.split(".")[0]}.${"A".repeat(46)}`, "%zz"]) {
    eve.cookies.set(name, altered);
    expect(await eve.get("/api/me")).toBeNull();
  }
});

test("wrong passwords are throttled by address and account, and don't lock the owner out", async () => {
  await signUp(site.guest(), "fay");
  const from = (address, body) => refusal(signIn(site.guest(), body, { "x-forwarded-for": address }));
  expect(await from("192.0.2.1", { email: "nobody", password })).toBe("401 wrong_password");

  // One IPv6 customer can send each guess from another address of their /64.
  const guess = (_, n) =>
    from(`2001:db8::${n}`, { email: n % 2 ? "fay" : "fay@example.com", password: "wrong" });
  const replies = await Promise.all(Array.from({ length: BUDGETS.passwordGuess.points }, guess));
  expect(new Set(replies)).toEqual(new Set(["401 wrong_password"]));
  expect(await from("2001:db8::ff", { email: "fay", password })).toBe("429 too_fast");
  expect(await from("2001:db8:0:1::1", { email: "fay", password })).toBe("200 undefined");
});

test.each([
  ["POST", "/api/auth/update-user"],
  ["POST", "/api/auth/delete-user"],
  ["GET", "/api/auth/list-sessions"],
  ["POST", "/api/demo/sign-in"],
])("%s %s doesn't exist", async (method, path) => {
  expect(await refusal((await site.user()).send(method, path))).toBe("404 not_found");
});
