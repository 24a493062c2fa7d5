import { ensureEverything } from "./lib/setup.js";

await ensureEverything();

// The demo runs in this process, so that Ctrl-C reaches it with nothing in between.
process.argv.splice(2, 0, "demo");
await import("../dist/cli/main.js");
