import { run } from "./lib/run.js";
import { ensureEverything } from "./lib/setup.js";

await ensureEverything(["chromium"]);

for (const script of ["lint", "types", "test:unit", "test:browser"]) run("npm", ["run", script]);
