// Runs the built command as an operator would. `npm run build` must have run.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, onTestFinished } from "vitest";
import { packagePath } from "../../server/platform/package.ts";
import { Client, freePort } from "../../server/testing/index.ts";

/** `under` is a command that runs it. */
export function launch(args, env, under = []) {
  const [program, ...rest] = [...under, process.execPath, packagePath("dist", "cli", "main.js"), ...args];
  const child = spawn(program, rest, {
    cwd: inject("scratch"),
    env: { PATH: process.env.PATH, ...env },
  });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].on("data", (text) => {
      output[stream] += text;
    });
  }
  const ended = once(child, "close").then(([status]) => ({ status, ...output }));
  function stop(signal = "SIGINT") {
    child.kill(signal);
    return ended;
  }
  onTestFinished(() => stop());
  return { output, ended, stop };
}

/** Runs a command to its end. */
export const versus = (args, env) => launch(args, env).ended;

/** Serves a folder until `stop` is called or the test ends. */
export async function serve(data, env) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const { output, stop } = launch(["serve", "--data", data, "--port", port], env);
  await expect.poll(() => output.stdout + output.stderr, { timeout: 50_000 }).toContain(`running at ${url}`);
  return { port, stop, guest: () => new Client(url) };
}

export function postgresPid(data) {
  return Number.parseInt(readFileSync(join(data, "postgres", "postmaster.pid"), "utf8"), 10);
}
