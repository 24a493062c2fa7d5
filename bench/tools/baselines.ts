import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { runCleanLoad } from "./load.ts";

/** Runs one of the servers in bench/baselines, in a process of its own. */
export async function withBaseline<T>(name: string, args: string[], use: (origin: string) => Promise<T>) {
  const server = fork(join(import.meta.dirname, "../baselines", `${name}.ts`), args);
  try {
    const [{ port }] = await once(server, "message");
    return await use(`http://127.0.0.1:${port}`);
  } finally {
    server.kill();
  }
}

/** Requests a second that a bare `node:http` server answers, for these same requests. */
export function noOpRate(requests: Buffer[], connections: number): Promise<number> {
  return withBaseline("no-op", [], async (origin) => {
    await runCleanLoad(origin, requests, { connections, seconds: 1 });
    return (await runCleanLoad(origin, requests, { connections, seconds: 4 })).rate;
  });
}
