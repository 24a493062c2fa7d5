// Something for each admin page to show.
import { PAGE_SLUGS } from "../../contract/site.ts";
import { addClipPromo, promoteBattle, writePage } from "../../server/modules/site/index.ts";
import { type Platform, within } from "../../server/platform/platform.ts";
import { APPLICANT, FEEDBACK, PAGES, PROMOS } from "../content/site.ts";
import { findLatest } from "./battles.ts";
import { findClip } from "./clips.ts";
import { seedOnce } from "./once.ts";
import { castId, seedApplicant } from "./people.ts";

async function seedPromos(platform: Platform, adminId: number): Promise<void> {
  for (const promo of PROMOS) {
    if ("fixture" in promo) {
      const battle = await findLatest(platform.db, promo.fixture);
      if (!battle) throw new Error(`The sample battle ${promo.fixture} is missing.`);
      await promoteBattle(platform, adminId, battle.id);
    } else {
      const { mediaId } = await findClip(platform.db, promo.clip);
      await addClipPromo(platform.db, adminId, { mediaId, title: promo.title, link: promo.path });
    }
  }
}

export function seedSite(platform: Platform): Promise<void> {
  return seedOnce(platform.db, "site", async (tx) => {
    const inside = within(platform, tx);
    const adminId = await castId(tx, "ada");
    for (const slug of PAGE_SLUGS) await writePage(inside, adminId, slug, PAGES[slug]);
    await seedPromos(inside, adminId);
    await seedApplicant(tx, APPLICANT);
    for (const { from, ...feedback } of FEEDBACK) {
      const userId = from && (await castId(tx, from));
      await tx
        .insertInto("feedback")
        .values({ ...feedback, userId })
        .execute();
    }
  });
}
