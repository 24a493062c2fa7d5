// A full venue behind one address scans the projector's code and votes.
import { setTimeout as sleep } from "node:timers/promises";
import type { Battle } from "../../src/contract/api/battle-shapes.ts";
import type { RoomCode } from "../../src/contract/api/battles.ts";
import type { Tournament } from "../../src/contract/api/tournaments.ts";
import { addressOf, seedFans } from "../tools/crowd.ts";
import { percentile } from "../tools/load.ts";
import { report, whole } from "../tools/report.ts";
import { openScreen } from "../tools/screens.ts";
import { type BenchSite, posting, timeTaken } from "../tools/site.ts";

const PHONES = 2_000;
const ARRIVING_MS = 25_000;
const address = addressOf(1);

async function openFinal(site: BenchSite) {
  const post = async (path: string, body = {}, cookie?: string) =>
    (await site.send(path, posting(body, cookie))).json();
  const terms = {
    title: "The night",
    arena: "dance",
    size: 2,
    onStage: true,
    stageVoters: "room",
    roundSeconds: 900,
  };
  const { id } = (await post("/api/tournaments", terms)) as Tournament;
  for (const { cookie } of await seedFans(site, 2)) await post(`/api/tournaments/${id}/entries`, {}, cookie);
  const { matches } = (await post(`/api/tournaments/${id}/start`)) as Tournament;
  const battle = (await post(`/api/battles/${matches[0]?.battleId}/open`, { reveal: true })) as Battle;
  return { path: `/api/tournaments/${id}`, battle };
}

export async function room(site: BenchSite): Promise<boolean> {
  const { origin } = site;
  const { path, battle } = await openFinal(site);
  const refusals: Record<string, number> = {};
  const refuse = (why: string | number) => {
    refusals[why] = (refusals[why] ?? 0) + 1;
  };
  const sentAt: number[] = [];
  const arrivals: { time: number; oldestVote: number }[] = [];
  const screens = [
    await openScreen(site, battle.id, { cookie: "", address }, (oldestVote) =>
      arrivals.push({ time: performance.now(), oldestVote }),
    ),
  ];

  /** All that a phone asks for, but the page's scripts and pictures. */
  async function scanAndVote(link: string, entryId?: number): Promise<void> {
    let cookie = "";
    async function ask(url: string, init: RequestInit = {}) {
      const headers = { ...init.headers, cookie, origin, "x-forwarded-for": address };
      const reply = await fetch(origin + url, { ...init, headers, redirect: "manual" });
      await reply.arrayBuffer();
      if (reply.status >= 400) refuse(reply.status);
      return reply;
    }
    const { headers } = await ask(link);
    cookie = headers
      .getSetCookie()
      .map((each) => each.split(";")[0])
      .join("; ");
    for (const url of [headers.get("location") ?? "/", `${path}/night`, `/api/battles/${battle.id}`])
      await ask(url);
    screens.push(await openScreen(site, battle.id, { cookie, address }, () => {}));
    const time = performance.now();
    if ((await ask("/api/battles/vote", posting({ battleId: battle.id, entryId, round: 1 }))).ok)
      sentAt.push(time);
  }

  async function fillRoom(): Promise<void> {
    const start = performance.now();
    const phones: Promise<void>[] = [];
    let [link, changesAt] = ["", 0];
    for (let index = 0; index < PHONES; index++) {
      const early = start + (index * ARRIVING_MS) / PHONES - performance.now();
      if (early > 0) await sleep(early);
      if (performance.now() > changesAt) {
        const code = (await (await site.send(`${path}/room-code`)).json()) as RoomCode;
        [link, changesAt] = [new URL(code.url).pathname, performance.now() + code.changesInSeconds * 1000];
      }
      phones.push(scanAndVote(link, battle.entries[index % 2]?.id).catch(() => refuse("no answer")));
    }
    await Promise.all(phones);
  }

  const { clock: seconds, cpu } = await timeTaken(site.pid, fillRoom);
  console.log(`Room: the site took ${cpu.toFixed(1)} s of processor time`);
  await sleep(2_000);
  for (const { socket } of screens) socket.destroy();

  const shown = screens[0]?.shows ?? 0;
  const p99 = percentile(
    arrivals.map(({ time, oldestVote }) => time - Number(sentAt[oldestVote])),
    0.99,
  );
  return [
    report(
      `Room: ${whole(shown)} votes in ${whole(seconds)} s, refused: ${JSON.stringify(refusals)}`,
      `${whole(PHONES)} in 30 s, none refused`,
      shown === PHONES && seconds <= 30 && Object.keys(refusals).length === 0,
    ),
    report(`Room: a vote is on the big screen in ${whole(p99)} ms (p99)`, "500 ms", p99 <= 500),
  ].every(Boolean);
}
