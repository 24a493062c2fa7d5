// Frames delivered for each second of the server's processor time, beside Nchan sending the same frames.
import { once } from "node:events";
import type { Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";
import { PUSH_LIMITS, PUSH_PATH } from "../../src/contract/push.ts";
import { inTurns } from "../tools/baselines.ts";
import { type Fan, prepareBattles, seedFans, votesIn } from "../tools/crowd.ts";
import { runCleanLoad } from "../tools/load.ts";
import { withNginx } from "../tools/nginx.ts";
import { report, whole } from "../tools/report.ts";
import { handshake, openScreen } from "../tools/screens.ts";
import { type BenchSite, timeTaken } from "../tools/site.ts";
import { openSocket } from "../tools/sockets.ts";

const SOCKETS = 8_000;
const UPDATES = 20;
const VOTES_PER_UPDATE = 3;
const BEATS_PER_SECOND = 1_000 / PUSH_LIMITS.intervalMs;

const CHANNEL = "nchan_channel_id final; nchan_message_buffer_length 1;";
const LOCATIONS = `
  location = ${PUSH_PATH} { nchan_subscriber websocket; nchan_subscriber_first_message newest; ${CHANNEL} }
  location = /publish { nchan_publisher http; ${CHANNEL} }`;

export async function fanOut(site: BenchSite): Promise<boolean> {
  const [battle, fans] = [await (await prepareBattles(site))(), await seedFans(site, SOCKETS)];
  let frames = 0;
  const count = () => frames++;
  async function perProcessorSecond(pid: number, work: () => Promise<unknown>): Promise<number> {
    frames = 0;
    const { cpu } = await timeTaken(pid, () => work().then(() => sleep(500)));
    return frames / cpu;
  }

  const sockets: Socket[] = [];
  for (const fan of fans) sockets.push((await openScreen(site, battle.id, fan, count)).socket);
  const sample = new WebSocket(site.origin + PUSH_PATH);
  await once(sample, "open");
  sample.send(JSON.stringify({ type: "join", topic: `battle:${battle.id}` }));
  let frame = "";
  sample.on("message", (message) => {
    frame = String(message);
  });

  const waiting: Fan[] = [...fans];
  const ours = () =>
    perProcessorSecond(site.pid, () =>
      runCleanLoad(site.origin, votesIn(site, battle, waiting.splice(0, UPDATES * VOTES_PER_UPDATE)), {
        connections: 4,
        rate: VOTES_PER_UPDATE * BEATS_PER_SECOND,
      }),
    );
  await ours();

  return withNginx(site, LOCATIONS, async ({ origin, pid }) => {
    for (const fan of fans) {
      const socket = await openSocket(origin, count);
      socket.write(handshake(origin, fan));
      sockets.push(socket);
    }
    async function publish(): Promise<void> {
      for (let sent = 0; sent < UPDATES; sent++)
        await Promise.all([
          fetch(`${origin}/publish`, { method: "POST", body: frame }),
          sleep(PUSH_LIMITS.intervalMs),
        ]);
    }
    await sleep(1_000);
    const { rate, baseline, share } = await inTurns(ours, () => perProcessorSecond(pid, publish));
    sample.terminate();
    for (const socket of sockets) socket.destroy();
    const figure = `Fan-out: ${whole(rate)} frames of ${frame.length} bytes for each processor second, ${share.toFixed(2)} times Nchan's ${whole(baseline)}`;
    return report(figure, "1", share >= 1);
  });
}
