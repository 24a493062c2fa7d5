import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, rmSync, statfsSync } from "node:fs";
import { join } from "node:path";

const MEGABYTES = 1_500;

/** A disk in memory that a run may fill without harm. Mounting one takes root, on Linux. */
export class SmallDisk {
  readonly path: string;

  constructor(path: string) {
    this.path = path;
    mkdirSync(path);
    execFileSync("mount", ["-t", "tmpfs", "-o", `size=${MEGABYTES}m,mode=755`, "tmpfs", path]);
  }

  /** Takes all the room but `bytes`, on top of what earlier calls took. */
  leave(bytes: number): void {
    const { bavail, bsize } = statfsSync(this.path);
    const take = bavail * bsize - bytes;
    mkdirSync(this.#filler, { recursive: true });
    // The site writes meanwhile, so the last of it may be gone already.
    if (take > 0) spawnSync("fallocate", ["-l", String(take), join(this.#filler, String(bytes))]);
  }

  clear(): void {
    rmSync(this.#filler, { recursive: true, force: true });
  }

  unmount(): void {
    execFileSync("umount", ["-l", this.path]);
  }

  get #filler(): string {
    return join(this.path, "filler");
  }
}
