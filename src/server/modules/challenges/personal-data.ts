import type { PersonalData } from "../../platform/personal-data.ts";
import { uploadsOf } from "../media/index.ts";

/** Who has joined a challenge is read from its battles, so only an admin's example clip is held here. */
export const personalData: PersonalData = {
  async erase(tx, userId) {
    await tx
      .updateTable("challenges")
      .set({ videoId: null })
      .where("videoId", "in", uploadsOf(tx, userId))
      .execute();
  },
};
