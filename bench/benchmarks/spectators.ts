// How long a vote takes to reach every screen of a large crowd.
import { setTimeout as sleep } from "node:timers/promises";
import { CONNECTIONS, openPages } from "../tools/casting.ts";
import { prepareBattles, seedFans, votesIn } from "../tools/crowd.ts";
import { percentile, runCleanLoad } from "../tools/load.ts";
import { memoryOf } from "../tools/memory.ts";
import { report, whole } from "../tools/report.ts";
import { openScreen } from "../tools/screens.ts";
import { type BenchSite, timeTaken } from "../tools/site.ts";

const SPECTATORS = 10_000;
const VOTES_PER_SECOND = 2_000;
const SECONDS = 15;
const JOINING_AT_ONCE = 200;

export async function spectators(site: BenchSite): Promise<boolean> {
  const battle = await (await prepareBattles(site))();
  const fans = await seedFans(site, VOTES_PER_SECOND * SECONDS);
  await openPages(site, fans);

  // Each update is timed from the sending of the oldest vote that it brings.
  const sentAt: number[] = [];
  const arrivals = { times: [] as number[], oldestVotes: [] as number[] };
  function noteArrival(oldestVote: number): void {
    arrivals.times.push(performance.now());
    arrivals.oldestVotes.push(oldestVote);
  }
  const screens: Awaited<ReturnType<typeof openScreen>>[] = [];
  while (screens.length < SPECTATORS) {
    const arriving = fans.slice(screens.length, screens.length + JOINING_AT_ONCE);
    screens.push(
      ...(await Promise.all(arriving.map((fan) => openScreen(site, battle.id, fan, noteArrival)))),
    );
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
  for (const { socket } of screens) socket.destroy();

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
