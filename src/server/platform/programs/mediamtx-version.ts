import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { join } from "node:path";

/** 1.18 wants a session on every HLS request, and 1.19 opens a public MoQ port that we can't configure here. */
export const MEDIAMTX_VERSION = "1.17.1";

export const isSupportedMediaMtx = (version: string) => /^v?1\.17\./.test(version);

/** What conda-forge's builds say of themselves. */
export const UNSTATED_VERSION = "v0.0.0";

export function versionOfMediaMtx(program: string): string {
  const stated = spawnSync(program, ["--version"], { encoding: "utf8" }).stdout?.trim() ?? "";
  const packages = join(realpathSync(program), "..", "..", "conda-meta");
  if (stated !== UNSTATED_VERSION || !existsSync(packages)) return stated;
  return (
    readdirSync(packages)
      .find((name) => name.startsWith("mediamtx-"))
      ?.split("-")[1] ?? stated
  );
}
