// A part of a large crowd, in a process of its own. Run as a program, it takes its orders from the one that forked it.
import { fork } from "node:child_process";
import { once } from "node:events";
import type { Fan } from "./crowd.ts";
import { openScreen } from "./screens.ts";

const JOINING_AT_ONCE = 200;

interface Orders {
  origin: string;
  battleId: number;
  fans: Fan[];
}

interface Seen {
  /** For each update on each screen: when it came, and the total that the screen showed until then. */
  times: number[];
  shownBefore: number[];
  /** What each screen shows at the end. */
  totals: number[];
}

/** A time that all processes agree on. */
export const sharedTime = (time = performance.now()) => performance.timeOrigin + time;

async function watch({ origin, battleId, fans }: Orders): Promise<void> {
  const seen: Seen = { times: [], shownBefore: [], totals: [] };
  function note(shown: number): void {
    seen.times.push(sharedTime());
    seen.shownBefore.push(shown);
  }
  const screens: { shows: number }[] = [];
  while (screens.length < fans.length) {
    const arriving = fans.slice(screens.length, screens.length + JOINING_AT_ONCE);
    screens.push(...(await Promise.all(arriving.map((fan) => openScreen({ origin }, battleId, fan, note)))));
  }
  process.send?.("seated");
  await once(process, "message");
  process.send?.({ ...seen, totals: screens.map(({ shows }) => shows) }, () => process.exit());
}

/** Once all of these fans are watching, gives the way to send them home and learn what they saw. */
export async function fillStand(orders: Orders): Promise<() => Promise<Seen>> {
  const stand = fork(import.meta.filename, { serialization: "advanced" });
  stand.send(orders);
  await once(stand, "message");
  return async () => {
    stand.send("leave");
    return (await once(stand, "message"))[0];
  };
}

if (process.argv[1] === import.meta.filename) {
  process.on("disconnect", () => process.exit());
  await watch((await once(process, "message"))[0]);
}
