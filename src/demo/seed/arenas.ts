import { addArena } from "../../server/modules/arenas/index.ts";
import { type Platform, within } from "../../server/platform/platform.ts";
import { OWN_ARENA } from "../content/site.ts";
import { seedOnce } from "./once.ts";
import { castId } from "./people.ts";

export function seedOwnArena(platform: Platform): Promise<void> {
  return seedOnce(platform.db, "arena", async (tx) =>
    addArena(within(platform, tx), await castId(tx, "ada"), OWN_ARENA),
  );
}
