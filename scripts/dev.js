// The demo from source: Vite serves the pages with hot reload, and the server restarts on each change.
import { spawn } from "node:child_process";
import { parseArgs } from "node:util";
import { root, tool } from "./lib/run.js";
import { ensureEverything } from "./lib/setup.js";

const { values } = parseArgs({
  options: { port: { type: "string", default: "3000" }, data: { type: "string" } },
});
const apiPort = String(Number(values.port) + 1);

await ensureEverything();

const env = { ...process.env, API_PORT: apiPort, PUBLIC_URL: `http://127.0.0.1:${values.port}` };
// tsx takes a second signal as an order to kill, which would strand the database. So the children are
// out of the terminal's reach, and each is told to stop exactly once.
const start = (name, args) =>
  spawn(tool(name), args, { cwd: root, env, detached: true, stdio: ["ignore", "inherit", "inherit"] });
const dataFlag = values.data ? ["--data", values.data] : [];
const children = [
  start("tsx", ["watch", "--clear-screen=false", "src/cli/main.ts", "demo", "--port", apiPort, ...dataFlag]),
  start("vite", ["--host", "127.0.0.1", "--port", values.port, "--strictPort", "--logLevel", "warn"]),
];

function stopAll() {
  for (const child of children) {
    if (!child.killed) child.kill("SIGTERM");
  }
}
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, stopAll);
for (const child of children) child.on("exit", stopAll);
