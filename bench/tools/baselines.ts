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

const TURNS = 3;

/** The median of three turns, each against the no-op's turns on either side of it, so that drift moves both. */
export function shareOfNoOp(origin: string, requests: Buffer[], connections: number) {
  const rateOf = async (server: string, seconds: number) =>
    (await runCleanLoad(server, requests, { connections, seconds })).rate;
  return withBaseline("no-op", [], async (noOp) => {
    await rateOf(origin, 3);
    await rateOf(noOp, 1);
    const turns = [];
    let before = await rateOf(noOp, 1);
    while (turns.length < TURNS) {
      const rate = await rateOf(origin, 2);
      const after = await rateOf(noOp, 1);
      turns.push({ rate, share: (2 * rate) / (before + after) });
      before = after;
    }
    return turns.sort((a, b) => a.share - b.share)[1] as (typeof turns)[number];
  });
}
