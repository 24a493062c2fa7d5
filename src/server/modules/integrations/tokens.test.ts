import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { calls } from "../../../contract/api/index.ts";
import { scopeOf } from "../../../contract/api/token-scopes.ts";
import { packagePath } from "../../platform/package.ts";
import { refusal, useSite } from "../../testing/index.ts";
import { cupsOn } from "../tournaments/testing/cup.ts";

const site = useSite();
const TERMS = { title: "By script", arena: "dance", size: 4 };

async function botOf(owner, scopes) {
  const { id, token } = await owner.post("/api/me/tokens", { name: "League bot", scopes });
  return {
    id,
    token,
    send: (method, path, body) => site.guest().send(method, path, body, { authorization: `Bearer ${token}` }),
  };
}

test("a token organises as its owner, is stored only as a hash, and ends when revoked", async () => {
  const owner = await site.user();
  const bot = await botOf(owner);
  expect((await bot.send("POST", "/api/tournaments", TERMS)).body.host.id).toBe(owner.id);
  expect(await owner.get("/api/me/tokens")).toMatchObject([
    { id: bot.id, scopes: ["read", "organise"], lastUsedAt: expect.any(String) },
  ]);
  expect(JSON.stringify(await site.db.selectFrom("apiTokens").selectAll().execute())).not.toContain(
    bot.token.slice(-20),
  );

  await owner.delete(`/api/me/tokens/${bot.id}`);
  expect(await refusal(bot.send("GET", "/api/battles"))).toBe("401 bad_token");
});

test("a token keeps to its scopes, and has none of staff's powers", async () => {
  const admin = await site.user({ role: "admin" });
  const [reader, bot] = [await botOf(admin, ["read"]), await botOf(admin)];
  expect((await reader.send("GET", "/api/me")).body.id).toBe(admin.id);
  expect(await refusal(reader.send("POST", "/api/tournaments", TERMS))).toBe("403 needs_scope");
  expect(await refusal(bot.send("POST", "/api/battles", { ...TERMS, official: true }))).toBe("403 not_admin");
  for (const path of ["/api/conversations", "/api/wallet", "/api/me/tokens", "/api/admin/reports"])
    expect(await refusal(bot.send("GET", path))).toBe("403 needs_login");
});

test("no token writes but to organise a battle or tournament, and none of those writes is a vote or an entry", () => {
  const writes = Object.keys(calls).filter((name) => scopeOf(name) && !/^(GET|HEAD) /.test(name));
  expect(
    writes.filter(
      (name) =>
        !/ \/api\/(battles|tournaments)/.test(name) || /vote|pick|pair|scores|entries|bonus/.test(name),
    ),
  ).toEqual([]);
  expect(writes.map(scopeOf)).not.toContain("read");
});

test("a token neither stakes credits nor runs a contest that holds them", async () => {
  const owner = await cupsOn(site).funded(1_000);
  const bot = await botOf(owner);
  const [cup, battle] = [
    await owner.post("/api/tournaments", { ...TERMS, prize: 100 }),
    await owner.post("/api/battles", TERMS),
  ];
  expect(await refusal(bot.send("POST", "/api/tournaments", { ...TERMS, prize: 100 }))).toBe(
    "403 needs_login",
  );
  expect(await refusal(bot.send("PATCH", `/api/battles/${battle.id}`, { bonus: 100 }))).toBe(
    "403 needs_login",
  );
  expect(await refusal(bot.send("POST", `/api/tournaments/${cup.id}/cancel`))).toBe("403 needs_login");
  expect((await bot.send("POST", `/api/battles/${battle.id}/cancel`)).status).toBe(200);
});

test("a new password revokes the tokens", async () => {
  const [owner, password] = [site.guest(), "correct horse battery"];
  await owner.post("/api/auth/sign-up/email", {
    email: "bot@example.com",
    password,
    name: "Bot",
    username: "botmaker",
    birthDate: "1999-01-01",
  });
  const bot = await botOf(owner);
  await owner.post("/api/auth/change-password", {
    currentPassword: password,
    newPassword: `${password} staple`,
  });
  await site.drainJobs();
  expect(await refusal(bot.send("GET", "/api/me"))).toBe("401 bad_token");
});

test("other sites may read what is public, without cookies, and the reference can't be framed", async () => {
  const fan = await site.user();
  const headersOf = async (path) =>
    (await fan.send("GET", path, undefined, { origin: "https://league.example" })).headers;
  const open = await headersOf("/api/tournaments");
  expect([open.get("access-control-allow-origin"), open.get("access-control-allow-credentials")]).toEqual([
    "*",
    null,
  ]);
  expect((await headersOf("/api/wallet")).get("access-control-allow-origin")).toBeNull();
  expect((await headersOf("/api/docs")).get("content-security-policy")).toContain("frame-ancestors 'none'");
  expect(Object.keys((await fan.get("/api/docs/json")).paths)).toContain("/api/tournaments/{id}/webhooks");
});

test("the worked example in the docs runs as it is written", async () => {
  const [owner, ana, ben] = await site.users(3);
  const bot = await botOf(owner);
  const manual = readFileSync(packagePath("docs", "api.md"), "utf8").replace(
    "@ana\\n@ben",
    `@${ana.username}\\n@${ben.username}`,
  );
  let id = 0;
  for (const [block] of manual.matchAll(/```sh.*?```/gs)) {
    if (id) for (const invitee of [ana, ben]) await invitee.post(`/api/tournaments/${id}/entries`);
    for (const [, path, body] of block.matchAll(/\bapi (\/\S+) '(.*?)'/g)) {
      const reply = await bot.send("POST", `/api${path.replace("$id", String(id))}`, JSON.parse(body));
      expect(reply.status, path).toBeLessThan(300);
      id ||= reply.body.id;
    }
  }
  expect(await owner.get(`/api/tournaments/${id}`)).toMatchObject({ status: "running", entered: 2 });
});
