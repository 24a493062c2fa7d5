// Gets the programs that run models, from conda-forge.
import { createHash } from "node:crypto";
import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { OperatorError } from "../errors.ts";
import { findFetched, PROGRAMS, type Program, programsHome } from "./catalogue.ts";
import { download, run } from "./install.ts";

const MICROMAMBA_RELEASE = "https://github.com/mamba-org/micromamba-releases/releases/latest/download";
const CONDA_PLATFORMS: Record<string, string> = {
  "linux x64": "linux-64",
  "linux arm64": "linux-aarch64",
  "darwin x64": "osx-64",
  "darwin arm64": "osx-arm64",
};

/** They conflict, so each has a folder of its own. Sizes are with their libraries, on Linux. */
export const RUNTIMES = {
  whisper: { spec: "whisper.cpp=1.8.3", megabytes: 180 },
  // Left to itself, the solver takes a build for graphics cards, of several gigabytes.
  llama: { spec: `llama.cpp=9222${process.platform === "linux" ? "=cpu*" : ""}`, megabytes: 850 },
};
type Runtime = keyof typeof RUNTIMES;

export const missingRuntimes = () =>
  (Object.keys(RUNTIMES) as Runtime[]).filter((name) => !PROGRAMS[name].find());

/** Puts its makers' build of conda-forge's installer in `folder`, whole and checked or not at all. */
export async function fetchMicromamba(releaseUrl: string, folder: string): Promise<string> {
  const url = `${releaseUrl}/micromamba-${CONDA_PLATFORMS[`${process.platform} ${process.arch}`]}`;
  const [program, published] = [await download(url), String(await download(`${url}.sha256`))];
  if (!published.startsWith(createHash("sha256").update(program).digest("hex")))
    throw new Error("it doesn't match its published checksum");
  const path = join(folder, "micromamba");
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${path}.part`, program, { mode: 0o755 });
  renameSync(`${path}.part`, path);
  return path;
}

/** Installs conda-forge's package `spec` in a folder of this name, where `findFetched` looks. */
export async function installFromConda(
  { label, find }: Pick<Program, "label" | "find">,
  folder: string,
  spec: string,
): Promise<void> {
  const failure = (why: string) =>
    new OperatorError(`Couldn't get ${label} (${why}): run this again, or install it yourself, on the PATH.`);
  const micromamba =
    findFetched("micromamba", "micromamba") ??
    (await fetchMicromamba(MICROMAMBA_RELEASE, join(programsHome(), "micromamba", "bin")).catch(
      (error: Error) => {
        throw failure(`micromamba, which fetches it, can't be had: ${error.message}`);
      },
    ));
  const home = join(programsHome(), folder);
  // What an install that was cut short left behind.
  rmSync(home, { recursive: true, force: true });
  run([micromamba, "create", "-y", "-q", "-p", home, "--override-channels", "-c", "conda-forge", spec]);
  if (!find()) throw failure("micromamba failed");
}

export async function installRuntimes(): Promise<void> {
  for (const name of missingRuntimes()) await installFromConda(PROGRAMS[name], name, RUNTIMES[name].spec);
}
