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

export const TURNS = 3;

type Measure = () => Promise<number>;

/** The median of three turns, each against the baseline's turns on either side of it, so that drift moves both. */
export async function inTurns(ours: Measure, baseline: Measure) {
  const turns = [];
  let before = await baseline();
  while (turns.length < TURNS) {
    const rate = await ours();
    const after = await baseline();
    turns.push({ rate, baseline: (before + after) / 2, share: (2 * rate) / (before + after) });
    before = after;
  }
  return turns.sort((a, b) => a.share - b.share)[1] as (typeof turns)[number];
}

/** Requests a second, over a few seconds. */
export const rateOf = async (origin: string, requests: Buffer[], connections: number, seconds: number) =>
  (await runCleanLoad(origin, requests, { connections, seconds })).rate;

/** Against a bare `node:http` server that is sent these requests. */
export function againstNoOp(ours: Measure, requests: Buffer[], connections: number) {
  return withBaseline("no-op", [], async (origin) => {
    const noOp = () => rateOf(origin, requests, connections, 1.5);
    await noOp();
    return inTurns(ours, noOp);
  });
}

export async function shareOfNoOp(origin: string, requests: Buffer[], connections: number) {
  await rateOf(origin, requests, connections, 3);
  return againstNoOp(() => rateOf(origin, requests, connections, 2), requests, connections);
}
