import { existsSync } from "node:fs";
import { tool } from "./lib/run.js";
import { build, ensureNode, ensurePackages } from "./lib/setup.js";

ensureNode();
if (!existsSync(tool("vite"))) ensurePackages();
build();
