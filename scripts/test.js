import { runScripts } from "./lib/run.js";
import { ensureEverything } from "./lib/setup.js";

await ensureEverything(["chromium"]);

await runScripts("lint", "types");
await runScripts("test:unit");
await runScripts("test:browser");
