// Every kind that the method has been tuned on. The later sets were each held out first, and then showed it a fault.

import { FIFTH_AUDIENCES } from "./fifth-audiences.ts";
import { FIFTH_CHEATS } from "./fifth-cheats.ts";
import { FOURTH_AUDIENCES } from "./fourth-audiences.ts";
import { FOURTH_CHEATS } from "./fourth-cheats.ts";
import { SECOND_AUDIENCES } from "./second-audiences.ts";
import { SECOND_CHEATS } from "./second-cheats.ts";
import { SIXTH_AUDIENCES } from "./sixth-audiences.ts";
import { SIXTH_CHEATS } from "./sixth-cheats.ts";
import { THIRD_AUDIENCES } from "./third-audiences.ts";
import { THIRD_CHEATS } from "./third-cheats.ts";
import { TUNING_AUDIENCES } from "./tuning-audiences.ts";
import { TUNING_CHEATS } from "./tuning-cheats.ts";

export const TUNED_AUDIENCES = {
  ...TUNING_AUDIENCES,
  ...SECOND_AUDIENCES,
  ...THIRD_AUDIENCES,
  ...FOURTH_AUDIENCES,
  ...FIFTH_AUDIENCES,
  ...SIXTH_AUDIENCES,
};
export const TUNED_CHEATS = {
  ...TUNING_CHEATS,
  ...SECOND_CHEATS,
  ...THIRD_CHEATS,
  ...FOURTH_CHEATS,
  ...FIFTH_CHEATS,
  ...SIXTH_CHEATS,
};
