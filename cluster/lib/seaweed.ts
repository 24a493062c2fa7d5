// SeaweedFS stands in for S3. Debian has none, so it comes from conda-forge or Homebrew.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { findOnPath, programsHome } from "../../src/server/platform/programs/catalogue.ts";
import { run } from "../../src/server/platform/programs/install.ts";

const PACKAGE = "seaweedfs=4.18";
const HOME = join(programsHome(), "seaweedfs");
const FETCHED = join(HOME, "bin", "weed");

export const findSeaweed = () => findOnPath("weed") ?? (existsSync(FETCHED) ? FETCHED : null);

export function installSeaweed(): void {
  if (findSeaweed()) return;
  if (findOnPath("micromamba"))
    run(["micromamba", "create", "-y", "-q", "-p", HOME, "-c", "conda-forge", PACKAGE]);
  else if (findOnPath("brew")) run(["brew", "install", "seaweedfs"]);
}
