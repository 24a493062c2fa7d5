// `npm run test:cluster` and `npm run chaos`, after getting the servers that they start.
import { delimiter, join } from "node:path";
import { fail, run, tool } from "./lib/run.js";
import { ensureEverything } from "./lib/setup.js";

const SEAWEED = "seaweedfs=4.18";

await ensureEverything(["redis"]);
const { findOnPath, programsHome } = await import("../dist/server/platform/programs/index.js");

const home = join(programsHome(), "seaweedfs");
process.env.PATH += `${delimiter}${join(home, "bin")}`;
if (!findOnPath("weed")) {
  if (findOnPath("micromamba"))
    run("micromamba", ["create", "-y", "-q", "-p", home, "-c", "conda-forge", SEAWEED]);
  else if (findOnPath("brew")) run("brew", ["install", "seaweedfs"]);
  else fail("This needs SeaweedFS: put its `weed` on the PATH, or install micromamba, which can fetch it.");
}

const [task, ...flags] = process.argv.slice(2);
if (task === "chaos") run(tool("tsx"), ["cluster/chaos.ts", ...flags]);
else run(tool("vitest"), ["run", "--config", "cluster/vitest.config.ts", ...flags]);
