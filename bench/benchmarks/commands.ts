// How the operator's commands grow with the site.
import { chmod, mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { report, whole } from "../tools/report.ts";
import { growTo } from "../tools/seed-lists.ts";
import { type BenchSite, exec, MAIN, timeTaken } from "../tools/site.ts";

const [SMALL, LARGE] = [30_000, 300_000];
const POSTS_PER_FILE = 30;

async function timeAll({ database, folder }: BenchSite, posts: number): Promise<Map<string, number>> {
  await growTo(database, posts);
  const data = join(folder, "data");
  await database.query(`delete from media_files where role <> 'poster' or media_id % ${POSTS_PER_FILE} > 0`);
  for (let id = POSTS_PER_FILE; id <= posts; id += POSTS_PER_FILE) {
    await mkdir(join(data, "files", "media", String(id)), { recursive: true });
    await writeFile(join(data, "files", "media", String(id), "poster.jpg"), Buffer.alloc(4_096, id));
  }
  const [backup, restored] = [join(folder, `${posts}.tar`), join(folder, `restored-${posts}`)];
  await mkdir(restored);
  await chmod(restored, 0o755);
  const commands = [
    ["doctor", "--data", data],
    ["admin", "bench", "--data", data],
    ["reset-link", "bench", "--data", data],
    ["verify", "--data", data],
    ["backup", backup, "--data", data],
    ["restore", backup, "--data", restored],
  ];
  const seconds = new Map<string, number>();
  for (const [name = "", ...args] of commands) {
    // The seeded rows' counters are not all true, which `verify` reports by failing.
    const run = () =>
      exec(process.execPath, [MAIN, name, ...args], { cwd: folder, maxBuffer: 2 ** 30 }).catch(
        (error) => name === "verify" || Promise.reject(error),
      );
    seconds.set(name, (await timeTaken(process.pid, run)).clock);
  }
  return seconds;
}

export async function commands(site: BenchSite): Promise<boolean> {
  const [small, large] = [await timeAll(site, SMALL), await timeAll(site, LARGE)];
  const verdicts = [...large].map(([name, seconds]) => {
    const before = Number(small.get(name));
    const figure = `${name}: ${before.toFixed(1)} s at ${whole(SMALL)} posts, and ${(seconds / before).toFixed(1)} times that at ${whole(LARGE)}`;
    return report(figure, String(LARGE / SMALL), seconds / before <= LARGE / SMALL);
  });
  return verdicts.every(Boolean);
}
