// npm runs this after installing in a checkout, before packing, and when installing from a git URL.
import { existsSync } from "node:fs";
import { fail, tool } from "./lib/run.js";
import { ensureBuild, ensurePackages, markPackagesInstalled } from "./lib/setup.js";

// With --global, npm links its temporary clone over the folder that it is still filling, then deletes the clone.
const isGitClone = "_PACOTE_NO_PREPARE_" in process.env;
if (isGitClone && process.env.npm_config_global === "true") {
  fail(
    "npm can't build a git URL during a global install, so pack it first: " +
      "run `npm pack GIT_URL`, then `npm install --global ./versus-*.tgz`.",
  );
}

const hasBuildTools = existsSync(tool("vite"));
const justInstalled = ["install", "ci"].includes(process.env.npm_command);

if (!hasBuildTools) ensurePackages();
else if (justInstalled) markPackagesInstalled();
ensureBuild();
