import { pay } from "../../server/modules/ledger/index.ts";
import type { Platform } from "../../server/platform/platform.ts";
import { CAST, type CastName } from "../content/cast.ts";
import { castId } from "./people.ts";

const PLAY_CREDITS = 50_000;

export async function seedCredits(platform: Platform): Promise<void> {
  const people = (Object.keys(CAST) as CastName[]).filter((name) => CAST[name].kind !== "bot");
  for (const name of people) {
    await pay(platform, platform.db, {
      key: `demo:welcome:${name}`,
      kind: "grant",
      memo: "Play money for the demo",
      from: "treasury",
      to: await castId(platform.db, name),
      amount: PLAY_CREDITS,
    });
  }
}
