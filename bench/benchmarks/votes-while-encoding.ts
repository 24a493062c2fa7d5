import { setTimeout as sleep } from "node:timers/promises";
import { CAMERAS, record } from "../tools/cameras.ts";
import { castAll } from "../tools/casting.ts";
import { prepareBattles, seedFans, uploadClip } from "../tools/crowd.ts";
import { percent, report, whole } from "../tools/report.ts";
import { type BenchSite, exec, until } from "../tools/site.ts";

const VOTERS = 20_000;
const ENCODES = 2;
/** Enough that both encoders are busy from the first vote to the last. */
const UPLOADS = 6;

async function encoders({ pid }: BenchSite): Promise<number> {
  const { stdout } = await exec("pgrep", ["-c", "-P", String(pid), "ffmpeg"]).catch(() => ({ stdout: "0" }));
  return Number(stdout);
}

export async function votesWhileEncoding(site: BenchSite): Promise<boolean> {
  const [newBattle, fans] = [await prepareBattles(site), await seedFans(site, VOTERS)];
  const clip = await record(site, CAMERAS.HEVC);
  const [warmUp, quiet, busy] = [await newBattle(), await newBattle(), await newBattle()];
  await castAll(site, warmUp, fans);
  await until(async () => (await encoders(site)) === 0);
  const idle = await castAll(site, quiet, fans);

  await Promise.all(fans.slice(0, UPLOADS).map((fan) => uploadClip(site, clip, fan)));
  await until(async () => (await encoders(site)) >= ENCODES);
  await sleep(500);
  const { rate } = await castAll(site, busy, fans);
  const { rows } = await site.database.query("select from media where status = 'processing'");
  if (rows.length < ENCODES) throw new Error("The uploads were done before the votes.");

  const figure = `Votes while uploads encode: ${whole(rate)} a second, ${percent(rate / idle.rate)} of ${whole(idle.rate)}`;
  return report(figure, "50%", rate >= idle.rate / 2);
}
