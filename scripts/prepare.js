// npm runs this after installing in a checkout, before packing, and when installing from a git URL.
import { existsSync } from "node:fs";
import { tool } from "./lib/run.js";
import { ensureBuild, ensurePackages, markPackagesInstalled } from "./lib/setup.js";

const hasBuildTools = existsSync(tool("vite"));
const justInstalled = ["install", "ci"].includes(process.env.npm_command);

if (!hasBuildTools) ensurePackages();
else if (justInstalled) markPackagesInstalled();
ensureBuild();
