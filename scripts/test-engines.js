// `npm run test:engines`, after getting Firefox, WebKitGTK and their drivers.
import { run, tool } from "./lib/run.js";
import { ensureEverything } from "./lib/setup.js";

await ensureEverything();
run(tool("tsx"), ["engines/install.ts"]);
run(tool("playwright"), ["test", "--config", "engines", ...process.argv.slice(2)]);
