// `npm run test:models`, after getting the real small models and what runs them.
import { run, tool } from "./lib/run.js";
import { ensureEverything } from "./lib/setup.js";

await ensureEverything(process.env.MODELS_FROM ? ["espeak"] : ["espeak", "pip"]);
if (!process.env.MODELS_FROM) run(tool("tsx"), ["models/prepare.ts"]);
run(tool("vitest"), ["run", "--config", "models/vitest.config.ts", ...process.argv.slice(2)]);
