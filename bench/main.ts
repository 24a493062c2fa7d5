// Prints ratios from one run, which hold across machines where times don't. It fails over a budget.

import { parseArgs } from "node:util";
import { clips } from "./benchmarks/clips.ts";
import { commands } from "./benchmarks/commands.ts";
import { fanOut } from "./benchmarks/fan-out.ts";
import { firstLoad } from "./benchmarks/first-load.ts";
import { guestVotes } from "./benchmarks/guest-votes.ts";
import { hotBattle } from "./benchmarks/hot-battle.ts";
import { idle } from "./benchmarks/idle.ts";
import { largeAccounts } from "./benchmarks/large-accounts.ts";
import { lists } from "./benchmarks/lists.ts";
import { hlsCrowd } from "./benchmarks/live-crowd.ts";
import { liveDelay } from "./benchmarks/live-delay.ts";
import { timeToPlayable, uploadMemory } from "./benchmarks/media.ts";
import { pairs } from "./benchmarks/pairs.ts";
import { render } from "./benchmarks/render.ts";
import { rings } from "./benchmarks/rings.ts";
import { room } from "./benchmarks/room.ts";
import { roundOpening } from "./benchmarks/round-opening.ts";
import { spectators } from "./benchmarks/spectators.ts";
import { swipe, swipeBattles } from "./benchmarks/swipe.ts";
import { taps } from "./benchmarks/taps.ts";
import { votes } from "./benchmarks/votes.ts";
import { votesWhileEncoding } from "./benchmarks/votes-while-encoding.ts";
import { votesWhileTelling } from "./benchmarks/votes-while-telling.ts";
import { everyCall } from "./every-call/index.ts";
import { type BenchSite, withDemo, withSite } from "./tools/site.ts";

/** Each says whether it kept its budget. */
const BENCHMARKS: Record<string, (site: BenchSite) => Promise<boolean>> = {
  votes,
  "guest-votes": guestVotes,
  "round-opening": roundOpening,
  pairs,
  rings,
  room,
  "votes-while-encoding": votesWhileEncoding,
  "votes-while-telling": votesWhileTelling,
  spectators,
  "fan-out": fanOut,
  clips,
  "hot-battle": (site) => hotBattle(site, "data"),
  "hot-battle-page": (site) => hotBattle(site, "page"),
  idle,
  lists,
  "large-accounts": largeAccounts,
  "every-call": everyCall,
  commands,
  "upload-memory": uploadMemory,
  "playable-h264": (site) => timeToPlayable(site, "H.264"),
  "playable-hevc": (site) => timeToPlayable(site, "HEVC"),
  "playable-hdr": (site) => timeToPlayable(site, "HEVC HDR"),
  render,
  "live-delay": liveDelay,
  "hls-crowd": hlsCrowd,
  "first-load": firstLoad,
  taps,
  swipe,
  "swipe-battles": swipeBattles,
};
/** One process for each core, since a machine may not let one hold that many sockets. */
const COMMANDS: Record<string, string[]> = { spectators: ["serve", "--workers", "2"] };
/** These use the site's own pages, which need clips, posters and a live battle to show. */
const ON_THE_DEMO = ["first-load", "taps", "swipe", "swipe-battles"];

const { values, positionals } = parseArgs({
  options: { port: { type: "string", default: "3900" } },
  allowPositionals: true,
});
const unknown = positionals.find((name) => !(name in BENCHMARKS));
if (unknown) throw new Error(`${unknown} is not one of: ${Object.keys(BENCHMARKS).join(", ")}.`);

const chosen = Object.keys(BENCHMARKS).filter(
  (name) => positionals.length === 0 || positionals.includes(name),
);

async function run(names: string[], site: BenchSite): Promise<void> {
  for (const name of names) if (!(await BENCHMARKS[name]?.(site))) process.exitCode = 1;
}

for (const name of chosen.filter((name) => !ON_THE_DEMO.includes(name)))
  await withSite(values.port, (site) => run([name], site), COMMANDS[name]);

// They share one, since it takes minutes to draw its clips.
const onTheDemo = chosen.filter((name) => ON_THE_DEMO.includes(name));
if (onTheDemo.length > 0) await withDemo(values.port, (site) => run(onTheDemo, site));
