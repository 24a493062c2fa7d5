// Prints ratios from one run, which hold across machines where times don't. It fails over a budget.

import { parseArgs } from "node:util";
import { firstLoad } from "./benchmarks/first-load.ts";
import { hotBattle } from "./benchmarks/hot-battle.ts";
import { idle } from "./benchmarks/idle.ts";
import { lists } from "./benchmarks/lists.ts";
import { hlsCrowd } from "./benchmarks/live-crowd.ts";
import { liveDelay } from "./benchmarks/live-delay.ts";
import { timeToPlayable, uploadMemory } from "./benchmarks/media.ts";
import { spectators } from "./benchmarks/spectators.ts";
import { swipe } from "./benchmarks/swipe.ts";
import { votes } from "./benchmarks/votes.ts";
import { votesWhileEncoding } from "./benchmarks/votes-while-encoding.ts";
import { type BenchSite, withDemo, withSite } from "./tools/site.ts";

/** Each gets a site of its own, and says whether it kept its budget. */
const BENCHMARKS: Record<string, (site: BenchSite) => Promise<boolean>> = {
  votes,
  "votes-while-encoding": votesWhileEncoding,
  spectators,
  "hot-battle": hotBattle,
  idle,
  lists,
  "upload-memory": uploadMemory,
  "playable-h264": (site) => timeToPlayable(site, "H.264"),
  "playable-hevc": (site) => timeToPlayable(site, "HEVC"),
  "playable-hdr": (site) => timeToPlayable(site, "HEVC HDR"),
  "live-delay": liveDelay,
  "hls-crowd": hlsCrowd,
  "first-load": firstLoad,
  swipe,
};
/** These use the site's own pages, which need clips, posters and a live battle to show. */
const ON_THE_DEMO = ["first-load", "swipe"];

const { values, positionals } = parseArgs({
  options: { port: { type: "string", default: "3900" } },
  allowPositionals: true,
});
const unknown = positionals.find((name) => !(name in BENCHMARKS));
if (unknown) throw new Error(`${unknown} is not one of: ${Object.keys(BENCHMARKS).join(", ")}.`);

for (const [name, measure] of Object.entries(BENCHMARKS)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  const withItsSite = ON_THE_DEMO.includes(name) ? withDemo : withSite;
  await withItsSite(values.port, async (site) => {
    if (!(await measure(site))) process.exitCode = 1;
  });
}
