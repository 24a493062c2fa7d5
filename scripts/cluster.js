// `npm run test:cluster` and `npm run chaos`, after getting the servers that they start.
import { run, tool } from "./lib/run.js";
import { ensureEverything } from "./lib/setup.js";

await ensureEverything(["redis", "caddy"]);
run(tool("tsx"), ["cluster/install.ts"]);

const [task, ...flags] = process.argv.slice(2);
if (task === "chaos") run(tool("tsx"), ["cluster/chaos.ts", ...flags]);
else run(tool("vitest"), ["run", "--config", "cluster/vitest.config.ts", ...flags]);
