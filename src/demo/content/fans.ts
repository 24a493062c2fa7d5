// What the sample fans have picked and predicted.
import type { Side } from "../../contract/battles.ts";
import type { CastName } from "./cast.ts";

/** The sample viewer's votes, by the battle's title. */
export const VIEWERS_PICKS: Record<string, Side> = {
  "Street Style Stand-Off": "left",
  "Open Mic Final": "right",
  "Burger Night": "right",
  "Footwork Face-Off": "left",
};

/** They predict every sample bracket that starts by itself. */
export const PREDICTORS: CastName[] = ["val", "ada", "ivy", "raj", "leo", "zuri", "otis"];
