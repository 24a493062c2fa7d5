// Gets MediaMTX, which live streams need and nothing else does.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { findOnPath, PROGRAMS, programsHome } from "./catalogue.ts";
import { download, run } from "./install.ts";
import { MEDIAMTX_VERSION as VERSION } from "./mediamtx-version.ts";

const RELEASE_URL = `https://github.com/bluenviron/mediamtx/releases/download/v${VERSION}`;

export const RELEASE_FILE = `mediamtx_v${VERSION}_${process.platform}_${process.arch.replace("x64", "amd64")}.tar.gz`;

/** Puts the program of its makers' release in `folder`, whole and checked or not at all. */
export async function unpackRelease(releaseUrl: string, folder: string): Promise<void> {
  const checksums = String(await download(`${releaseUrl}/checksums.sha256`));
  const rows = checksums.split("\n").map((line) => line.trim().split(/\s+\*?/));
  const [published] = rows.find(([, name]) => name === RELEASE_FILE) ?? [];
  if (!published) throw new Error(`the release has no ${RELEASE_FILE}`);

  const archive = await download(`${releaseUrl}/${RELEASE_FILE}`);
  if (createHash("sha256").update(archive).digest("hex") !== published) {
    throw new Error(`${RELEASE_FILE} doesn't match its published checksum`);
  }
  mkdirSync(folder, { recursive: true });
  const scratch = mkdtempSync(join(folder, "unpacking-"));
  try {
    execFileSync("tar", ["-xzf", "-", "--no-same-owner", "-C", scratch, "mediamtx"], { input: archive });
    renameSync(join(scratch, "mediamtx"), join(folder, "mediamtx"));
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

/** Tries each way in turn. A failure is reported and is no error, since the rest of the site can run. */
export async function installMediaMtx(): Promise<void> {
  const { find } = PROGRAMS.mediamtx;
  if (find()) return;
  console.log("Installing MediaMTX...");
  const home = join(programsHome(), "mediamtx");
  if (findOnPath("micromamba"))
    run(["micromamba", "create", "-y", "-q", "-p", home, "-c", "conda-forge", `mediamtx=${VERSION}`]);
  if (find()) return;

  console.log(`Downloading ${RELEASE_URL}/${RELEASE_FILE}`);
  await unpackRelease(RELEASE_URL, join(home, "bin")).catch(({ message }: Error) => {
    console.warn(
      `Couldn't get MediaMTX (${message}). Going live is off until version ${VERSION} is on the PATH.`,
    );
  });
}
