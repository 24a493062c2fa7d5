import { expect, test } from "vitest";
import { calls } from "../contract/api/index.ts";
import { useStripeSite } from "./modules/payments/testing/stripe-site.ts";
import { oddRequests, takesInput } from "./testing/access/odd-requests.ts";
import { CALLERS } from "./testing/access/row.ts";
import { documentedCalls, Scene } from "./testing/access/scene.ts";
import { ROWS, TABLE } from "./testing/access/table.ts";

const { site } = await useStripeSite({ PAID_CONTESTS: "on", METRICS_TOKEN: "a token for the scraper" });

const sceneForReads = new Scene(site);
const sceneFor = (call) => (call.startsWith("GET") ? sceneForReads : new Scene(site));

function refusalsFor(who, call, { othersGet }) {
  if (who !== "guest" && ["moderator", "admin"].includes(calls[call].access)) return 403;
  if (calls[call].access === "anyone") return othersGet ?? [401, 403, 404];
  return who === "guest" ? 401 : (othersGet ?? [403, 404]);
}

/** How a call is refused when the caller before has used its thing up. Only these earn a second try. */
const USED_UP = [400, 403, 404, 409];

const isAmong = (statuses, { status }) => [statuses].flat().includes(status);
const isGranted = ({ gets }, reply) => (gets ? isAmong(gets, reply) : reply.status < 400);
const describe = (who, { status, body }) => `${who} got ${status} ${body?.message ?? ""}`;

test("every call in the OpenAPI document has a row, and every row a call", async () => {
  expect(Object.keys(TABLE).sort()).toEqual((await documentedCalls(site)).sort());
});

test.each(ROWS)("%s answers only those who may call it", async (call, row) => {
  let scene = sceneFor(call);
  const ask = async (who) => scene.send(who, call, await scene.request(call, row));
  const ownersView = () => row.leaving && scene.act("owner", row.leaving);

  await scene.request(call, row);
  const before = await ownersView();
  for (const who of CALLERS.filter((caller) => !row.allowed.includes(caller))) {
    const reply = await ask(who);
    expect(isAmong(refusalsFor(who, call, row), reply), describe(who, reply)).toBe(true);
  }
  expect(await ownersView()).toEqual(before);

  for (const who of row.allowed) {
    let reply = await ask(who);
    if (who !== row.allowed[0] && USED_UP.includes(reply.status) && !isGranted(row, reply)) {
      scene = new Scene(site);
      reply = await ask(who);
    }
    expect(isGranted(row, reply), describe(who, reply)).toBe(true);
  }
});

test.each(Object.entries(TABLE).filter(([call]) => takesInput(call)))(
  "%s survives odd input",
  async (call, rows) => {
    const [row] = [rows].flat();
    const scene = sceneFor(call);
    const who = row.allowed.includes("owner") ? "owner" : (row.allowed.at(-1) ?? "owner");
    for (const request of oddRequests(call, await scene.request(call, row))) {
      // Or a budget would answer in the handler's place.
      await site.db.deleteFrom("rateLimits").execute();
      const { status, body } = await scene.send(who, call, request);
      // oEmbed demands a 501 for a format that isn't offered.
      const isJudged =
        (status < 500 && status !== 429) || status === row.gets || body?.code === "format_unknown";
      expect(isJudged, `${status} ${body?.code} for ${JSON.stringify(request).slice(0, 500)}`).toBe(true);
    }
  },
);
