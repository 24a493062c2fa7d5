import { sql } from "kysely";
import { expect, test } from "vitest";
import { nameQuery } from "../../platform/database/timings.ts";
import { refusal, useSite } from "../../testing/index.ts";
import { scoreHealth } from "./health.ts";

const METRICS_TOKEN = "a-token-for-the-tests";
const FINGERPRINT = Array(32).fill("ab").join(":");
const site = useSite({
  env: { METRICS_TOKEN, ANDROID_PACKAGE: "com.example.app", ANDROID_CERT_SHA256: FINGERPRINT },
});

test.each([
  [
    'select (select count(*) from "votes") from "battles" where "id" = $1 for no key update',
    "select battles",
  ],
  [
    "with a as (select 1 from users) insert into votes select on conflict do update set x = 1",
    "insert votes",
  ],
  ['update "users" set "role" = $1', "update users"],
  ["select * from (select id from posts) recent", "select recent"],
  ["select graphile_worker.add_job($1)", "select graphile_worker.add_job"],
  ["commit", "commit"],
  ["-- What is kept\ncreate trigger t before update of id on votes", "create"],
])("%s is named %s", (query, name) => expect(nameQuery(query)).toBe(name));

test("the report counts real queries and cache hits, and clearing empties one kind of cache", async () => {
  const admin = await site.user({ role: "admin" });
  const report = async () => (await admin.get("/api/admin/performance")).performance_metrics;
  for (const path of ["/api/openapi.json", "/api/openapi.json", "/api/battles"]) await admin.get(path);
  const { cache, queries } = await report();
  expect(cache.top_hits).toContainEqual(["OpenAPI document", 1]);
  expect(queries["insert users"]).toMatchObject({ executions: 1, recent_times: [expect.any(Number)] });

  await admin.post("/api/admin/performance/cache/clear", { type: "api" });
  expect(cache.api_size).toBeGreaterThan(0);
  expect((await report()).cache).toMatchObject({ api_size: 0, query_size: cache.query_size });
});

test("a job that has failed for good lowers the score, here and in the metrics", async () => {
  const admin = await site.user({ role: "admin" });
  await sql`select graphile_worker.permanently_fail_jobs(array[(graphile_worker.add_job('broken')).id])`.execute(
    site.db,
  );
  const { health_score } = await admin.get("/api/admin/performance");
  expect(health_score.issues).toContain("Jobs that have failed for good: 1.");

  expect(await refusal(admin.send("GET", "/api/metrics"))).toBe("401 wrong_token");
  const scraped = await site
    .guest()
    .send("GET", "/api/metrics", undefined, { authorization: `Bearer ${METRICS_TOKEN}` });
  expect(String(scraped.body)).toContain("versus_failed_jobs 1\n");
  expect(String(scraped.body)).toContain(
    'versus_reply_seconds_count{method="GET",route="/api/metrics",status="401"} 1',
  );
});

test("a job that is overdue lowers the health score, unless it is in the lane for encodes", async () => {
  const admin = await site.user({ role: "admin" });
  const heavy = site.platform.jobs.handlers.find(({ lane }) => lane === "heavy");
  // The site's workers don't know this job, so it waits.
  site.platform.jobs.handlers.push({ ...heavy, name: "test:encode" });
  const reportAfter = async (name) => {
    await sql`select graphile_worker.add_job(${name}, job_key => ${name}, run_at => now() - interval '1 hour')`.execute(
      site.db,
    );
    const report = JSON.stringify(await admin.get("/api/admin/performance"));
    await sql`select graphile_worker.remove_job(${name})`.execute(site.db);
    return report;
  };
  expect(await reportAfter("test:encode")).not.toContain("for a worker");
  expect(await reportAfter("test:letter")).toContain("for a worker");
});

test("the score is 100 less the cost of each fault", () => {
  const well = { cpu: { user: 0, system: 0 }, slowQueries: [], freeMegabytes: 9_000 };
  const score = (change) => scoreHealth({ ...well, ...change }, 1_000);
  expect(score({})).toEqual({ score: 100, status: "excellent", issues: [] });
  expect(score({ failedJobs: 2 })).toMatchObject({ score: 90, status: "good" });
  expect(score({ stallMs: 900, slowQueries: ["select posts"] })).toMatchObject({
    score: 65,
    status: "warning",
  });
  expect(score({ freeMegabytes: 999 })).toMatchObject({ score: 45, status: "critical" });
});

test("an app's link file is served once it is configured, and the tester only reads an address", async () => {
  const [{ target }] = await site.guest().get("/.well-known/assetlinks.json");
  expect(target.sha256_cert_fingerprints).toEqual([FINGERPRINT.toUpperCase()]);
  expect(await refusal(site.guest().send("GET", "/.well-known/apple-app-site-association"))).toBe(
    "404 not_found",
  );

  const admin = await site.user({ role: "admin" });
  const statusOf = async (url) =>
    (await admin.get(`/api/test/direct-link?${new URLSearchParams({ url })}`)).status;
  expect(await statusOf("https://versus.invalid/arena")).toBe("HTTPS_READY");
  expect(await statusOf(`${site.url}/arena`)).toBe("HTTPS_REQUIRED");
  expect(await statusOf("arena")).toBe("INVALID_URL");
});
