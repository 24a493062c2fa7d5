// Whether a long piece of work holds up other requests.
import { setTimeout as sleep } from "node:timers/promises";
import type { BenchSite } from "./site.ts";

export const STALL_MS = 100;

/** Times `work`, and asks for `/api/health` every 5 ms meanwhile. */
export async function whileProbing<Result>({ send }: BenchSite, work: () => Promise<Result>) {
  let [isDone, slowestMs] = [false, 0];
  async function probe(): Promise<void> {
    for (; !isDone; await sleep(5)) {
      const sentAt = performance.now();
      await (await send("/api/health")).arrayBuffer();
      slowestMs = Math.max(slowestMs, performance.now() - sentAt);
    }
  }
  const [probing, began] = [probe(), performance.now()];
  const result = await work().finally(() => {
    isDone = true;
  });
  const tookMs = performance.now() - began;
  await probing;
  return { result, tookMs, slowestMs };
}
