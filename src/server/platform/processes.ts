import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

export const isRoot = () => process.getuid?.() === 0;

function startTimeOnLinux(pid: number): string | null {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
    // The name comes in brackets and may hold spaces, so count the fields from its end.
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    const isZombie = fields[0] === "Z";
    return isZombie ? null : (fields[19] ?? null);
  } catch {
    return null;
  }
}

/** When a process started, or null if it is gone. With the pid, this tells it from a later namesake. */
export function processStartTime(pid: number): string | null {
  if (process.platform === "linux") return startTimeOnLinux(pid);
  const { stdout } = spawnSync("ps", ["-o", "lstart=", "-p", String(pid)], { encoding: "utf8" });
  return stdout.trim() || null;
}

/** How many files and sockets this process may hold. */
export function openFilesLimit(): number {
  // Or the report would look up the name of every socket's peer.
  Object.assign(process.report, { excludeNetwork: true });
  const { userLimits } = process.report.getReport() as { userLimits?: { open_files: { soft: unknown } } };
  return Number(userLimits?.open_files.soft) || Number.POSITIVE_INFINITY;
}
