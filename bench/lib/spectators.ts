// How long a vote takes to reach every screen of a large crowd.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { PUSH_PATH } from "../../src/contract/push.ts";
import { type Fan, prepareBattles, seedFans, votesIn } from "./crowd.ts";
import { percentile, runCleanLoad } from "./load.ts";
import { memoryOf } from "./memory.ts";
import { report, whole } from "./report.ts";
import { type BenchSite, timeTaken } from "./site.ts";
import { CONNECTIONS } from "./votes.ts";

const SPECTATORS = 10_000;
const VOTES_PER_SECOND = 2_000;
const SECONDS = 15;
const JOINING_AT_ONCE = 200;
const TOTAL_FIELD = '"totalVotes":';

/** Parsing each message whole would keep this process busier than the site. */
function totalIn(message: Buffer): number {
  const start = message.lastIndexOf(TOTAL_FIELD) + TOTAL_FIELD.length;
  return Number.parseInt(message.toString("latin1", start, start + 10), 10);
}

async function join({ origin }: BenchSite, battleId: number, { cookie, address }: Fan): Promise<WebSocket> {
  const headers = { cookie, "x-forwarded-for": address };
  const socket = new WebSocket(origin.replace("http", "ws") + PUSH_PATH, {
    headers,
    skipUTF8Validation: true,
  });
  await once(socket, "open");
  socket.send(JSON.stringify({ type: "join", topic: `battle:${battleId}` }));
  await once(socket, "message");
  return socket;
}

export async function spectators(site: BenchSite): Promise<boolean> {
  const battle = await (await prepareBattles(site))();
  const fans = await seedFans(site, VOTES_PER_SECOND * SECONDS);
  const screens: { socket: WebSocket; shows: number }[] = [];
  while (screens.length < SPECTATORS) {
    const arriving = fans.slice(screens.length, screens.length + JOINING_AT_ONCE);
    const sockets = await Promise.all(arriving.map((fan) => join(site, battle.id, fan)));
    screens.push(...sockets.map((socket) => ({ socket, shows: 0 })));
  }

  // Each update is timed from the sending of the oldest vote that it brings.
  const sentAt: number[] = [];
  const arrivals = { times: [] as number[], oldestVotes: [] as number[] };
  for (const screen of screens) {
    screen.socket.on("message", (message: Buffer) => {
      const total = totalIn(message);
      if (!(total > screen.shows)) return;
      arrivals.times.push(performance.now());
      arrivals.oldestVotes.push(screen.shows);
      screen.shows = total;
    });
  }

  let rate = 0;
  const { cpu, clock } = await timeTaken(site.pid, async () => {
    const pace = {
      connections: CONNECTIONS,
      rate: VOTES_PER_SECOND,
      onSuccess: (time: number) => sentAt.push(time),
    };
    ({ rate } = await runCleanLoad(site.origin, votesIn(site, battle, fans), pace));
  });
  const memory = await memoryOf(site.pid);
  await sleep(2_000);
  const behind = screens.filter(({ shows }) => shows !== fans.length).length;
  for (const { socket } of screens) socket.terminate();

  const delays = arrivals.times.map(
    (time, index) => time - Number(sentAt[Number(arrivals.oldestVotes[index])]),
  );
  const p99 = percentile(delays, 0.99);
  const keptUp = behind === 0 && rate >= VOTES_PER_SECOND * 0.95;
  console.log(
    `Spectators: ${whole(rate)} votes a second, ${(cpu / clock).toFixed(2)} of a core, ${behind} screens behind`,
  );
  return [
    report(`Spectators: a vote is on screen in ${whole(p99)} ms (p99)`, "1,000 ms", p99 < 1_000 && keptUp),
    report(
      `Spectators: ${whole(memory.total)} MB, ${whole(memory.site)} of it the site`,
      "500 MB",
      memory.total < 500,
    ),
  ].every(Boolean);
}
