import { sql } from "kysely";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { calls } from "../../../contract/api/index.ts";
import { BUDGETS, SHARES } from "../../../contract/budgets.ts";
import { refusal, useSite } from "../../testing/index.ts";
import { transact } from "../database/index.ts";

const site = useSite();
const proxied = useSite({ env: { TRUST_PROXY: "1", PUBLIC_URL: "https://versus.example.com" } });

const servedCalls = Object.keys(calls).filter((name) => !name.includes("/api/demo/"));

describe("origins", () => {
  const signOutFrom = async (target, origin) =>
    (await target.guest().send("POST", "/api/auth/sign-out", undefined, { origin })).status;

  test("only the site's own pages may write, and anyone may read", async () => {
    for (const origin of [
      "https://elsewhere.example",
      "null",
      "http://127.0.0.1:1",
      `${site.url}.example.com`,
    ]) {
      expect(await signOutFrom(site, origin), origin).toBe(403);
      expect((await site.guest().send("GET", "/api/site", undefined, { origin })).status).toBe(200);
    }
    expect(await signOutFrom(site, site.url)).toBe(204);
    expect(await signOutFrom(site, site.url.replace("127.0.0.1", "localhost"))).toBe(204);
  });

  test("PUBLIC_URL is then the only origin", async () => {
    expect(await signOutFrom(proxied, "https://versus.example.com")).toBe(204);
    expect(await signOutFrom(proxied, "http://versus.example.com")).toBe(403);
    expect(await signOutFrom(proxied, proxied.url)).toBe(403);
  });
});

describe("budgets", () => {
  test("the write past an account's budget gets 429 with Retry-After, and reads and others go on", async () => {
    const [ana, ben] = await site.users(2);
    const write = (person) => person.send("POST", "/api/battles", {});
    const allowed = await Promise.all(Array.from({ length: BUDGETS.write.points }, () => write(ana)));
    expect(new Set(allowed.map(({ status }) => status))).toEqual(new Set([400]));

    const { status, headers } = await write(ana);
    expect(status).toBe(429);
    expect(Number(headers.get("retry-after"))).toSatisfy(
      (wait) => wait >= 1 && wait <= BUDGETS.write.seconds,
    );
    expect((await write(ben)).status).toBe(400);
    expect(await ana.get("/api/battles")).toEqual([]);
  });

  test("a forwarded address counts only behind TRUST_PROXY, and only the proxy's own entry", async () => {
    async function countedAs(target) {
      const headers = { "x-forwarded-for": "192.0.2.1, 192.0.2.2" };
      await target.guest().post("/api/auth/sign-out", undefined, headers);
      const rows = await target.db.selectFrom("rateLimits").select("key").execute();
      return rows.map(({ key }) => key).filter((key) => key.includes("192.0.2"));
    }
    expect(await countedAs(site)).toEqual([]);
    expect(await countedAs(proxied)).toEqual(["signIn:192.0.2.2"]);
  });

  test("a port in a forwarded address buys no more password guesses", async () => {
    const guess = async (address) => {
      const login = { email: "nobody@example.com", password: "a wrong guess" };
      return (
        await proxied.guest().send("POST", "/api/auth/sign-in/email", login, { "x-forwarded-for": address })
      ).status;
    };
    for (let port = 0; port < BUDGETS.passwordGuess.points; port++) {
      expect(await guess(`198.51.100.7:${50_000 + port}`)).toBe(401);
    }
    expect([await guess("198.51.100.7:6000"), await guess("[::ffff:198.51.100.7]:6001")]).toEqual([429, 429]);
    expect(await guess("198.51.100.8:6000")).toBe(401);
  });

  test("one account's stuck writes leave connections for everyone else", async () => {
    const [ana, ben] = await site.users(2);
    const { id } = await ana.post("/api/posts", { content: "Mine" });
    let edits = [];
    await transact(site.db, async (tx) => {
      await tx.selectFrom("posts").select("id").where("id", "=", id).forUpdate().execute();
      edits = Array.from({ length: 30 }, (_, n) => ana.patch(`/api/posts/${id}`, { content: `Take ${n}` }));
      const stuck = sql`select from pg_stat_activity where wait_event_type = 'Lock' and datname = current_database()`;
      const countStuck = async () => (await stuck.execute(site.db)).rows.length;
      await expect.poll(countStuck).toBe(SHARES.account.running);
      await ben.post("/api/posts", { content: "Not held up" });
      expect(await countStuck()).toBe(SHARES.account.running);
    });
    expect(await Promise.all(edits)).toHaveLength(30);
  });

  test("guests in one IPv6 /64 share a budget", async () => {
    for (const address of ["2001:db8::1", "2001:db8::2", "2001:db8:0:1::1"]) {
      await proxied.guest().post("/api/auth/sign-out", undefined, { "x-forwarded-for": address });
    }
    const rows = await proxied.db
      .selectFrom("rateLimits")
      .selectAll()
      .where("key", "like", "signIn:%:%")
      .execute();
    expect(rows.map(({ points }) => points).sort()).toEqual([1, 2]);
  });
});

test("a site is not ready while its database has no room, and is while only uploads have none", async () => {
  const freeBytes = vi.spyOn(site.platform.storage, "freeBytes");
  onTestFinished(() => freeBytes.mockRestore());
  freeBytes.mockResolvedValue(1024 * 1024);
  expect(await refusal(site.guest().send("GET", "/api/ready"))).toBe("503 disk_full");
  freeBytes.mockResolvedValue(100 * 1024 * 1024);
  expect(await site.guest().get("/api/ready")).toEqual({ status: "ready" });
});

describe("bad requests", () => {
  const JSON_TYPE = { "content-type": "application/json" };

  test.each([
    ["{", JSON_TYPE, "400 bad_input"],
    ["[]", JSON_TYPE, "400 bad_input"],
    ['{"__proto__":{"role":"admin"}}', JSON_TYPE, "400 bad_input"],
    ["title=Bout", { "content-type": "application/x-www-form-urlencoded" }, "415 wrong_type"],
    [" ".repeat(129 * 1024), JSON_TYPE, "413 too_large"],
  ])("malformed body %# is refused", async (text, headers, expected) => {
    const ana = await site.user();
    expect(await refusal(ana.send("POST", "/api/battles", Buffer.from(text), headers))).toBe(expected);
  });
});

test("a page may run only the site's own scripts, with a fresh style nonce, and data may run nothing", async () => {
  const policyOf = ({ headers }) => headers.get("content-security-policy");
  const [page, again, data] = await Promise.all(
    ["/no/such/page", "/no/such/page", "/api/nothing"].map((path) => site.guest().send("GET", path)),
  );
  expect(policyOf(page)).toMatch(/^default-src 'self';.*frame-ancestors 'none'/);
  expect(policyOf(page).replace("style-src-attr 'unsafe-inline'", "")).not.toContain("unsafe");
  expect(String(page.body)).toContain(`nonce="${policyOf(page).match(/'nonce-(.+?)'/)[1]}"`);
  expect(policyOf(again)).not.toBe(policyOf(page));

  expect(await refusal(data)).toBe("404 not_found");
  expect(policyOf(data)).toMatch(/^default-src 'none'/);
  expect(data.headers.get("x-content-type-options")).toBe("nosniff");
});

test("files are served by range", async () => {
  const ana = await site.user();
  const { posterUrl } = await ana.get(`/api/media/${await site.video(ana)}`);
  const read = (headers) => ana.send("GET", posterUrl, undefined, headers);
  const { body: file, headers } = await read();
  const size = file.length;

  const parts = {
    "0-0": [0, 0],
    "10-": [10, size - 1],
    "-5": [size - 5, size - 1],
    "5-99999999999999999999": [5, size - 1],
    "-999999": [0, size - 1],
  };
  for (const [range, [start, end]] of Object.entries(parts)) {
    const reply = await read({ range: `bytes=${range}` });
    expect([reply.status, reply.headers.get("content-range")]).toEqual([
      206,
      `bytes ${start}-${end}/${size}`,
    ]);
    expect(reply.body).toEqual(file.subarray(start, end + 1));
  }
  for (const range of [`${size}-`, "-0", "9-3"]) {
    const reply = await read({ range: `bytes=${range}` });
    expect([reply.status, reply.headers.get("content-range")]).toEqual([416, `bytes */${size}`]);
  }
  for (const range of ["bytes=0-1,4-5", "bytes=-", "lines=1-2"])
    expect((await read({ range })).body).toEqual(file);
  expect((await read({ range: "bytes=0-0", "if-range": '"another"' })).body).toEqual(file);
  expect((await read({ "if-none-match": headers.get("etag") })).status).toBe(304);
});

test("every call in the contract is served and described by OpenAPI", async () => {
  const { paths } = await site.guest().get("/api/openapi.json");
  const described = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path.replace(/{(\w+)}/g, ":$1")}`),
  );
  expect(servedCalls.filter((name) => !described.includes(name))).toEqual([]);
});

test("every call is answered by the module that it is listed under", async () => {
  const { paths } = await site.guest().get("/api/openapi.json");
  const misplaced = servedCalls.filter((name) => {
    const [method, path] = name.split(" ");
    return paths[path.replace(/:(\w+)/g, "{$1}")][method.toLowerCase()].tags[0] !== calls[name].feature;
  });
  expect(misplaced).toEqual([]);
});
