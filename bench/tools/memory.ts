import { readFile } from "node:fs/promises";
import { exec } from "./site.ts";

async function descendants(pid: number): Promise<number[]> {
  const { stdout } = await exec("pgrep", ["-P", String(pid)]).catch(() => ({ stdout: "" }));
  const children = stdout.split("\n").filter(Boolean).map(Number);
  return [pid, ...(await Promise.all(children.map(descendants))).flat()];
}

/** The proportional set size, in which a page that several processes share counts once. Only Linux tells. */
async function ownMegabytes(pid: number): Promise<number> {
  const summary = await readFile(`/proc/${pid}/smaps_rollup`, "utf8").catch(() => "Pss: 0");
  return Number(summary.match(/^Pss:\s+(\d+)/m)?.[1]) / 1024;
}

/** The site's process, and the total with its database. */
export async function memoryOf(pid: number): Promise<{ site: number; total: number }> {
  const sizes = await Promise.all((await descendants(pid)).map(ownMegabytes));
  const total = sizes.reduce((sum, size) => sum + size);
  if (total === 0) throw new Error("Memory can be measured only on Linux.");
  return { site: sizes[0] ?? 0, total };
}
