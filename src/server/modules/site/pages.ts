import type { SitePage } from "../../../contract/api/site.ts";
import type { PageSlug } from "../../../contract/site.ts";
import { recordStaffAction } from "../../platform/audit.ts";
import { type Db, now } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { changeSite } from "./changing.ts";

export async function loadPages(db: Db): Promise<Map<PageSlug, SitePage>> {
  const rows = await db.selectFrom("sitePages").selectAll().execute();
  return new Map(
    rows.map(({ slug, text, updatedAt }) => [slug, { text, updatedAt: updatedAt.toISOString() }]),
  );
}

/** With no text, the page is taken down. */
export function writePage(platform: Platform, actorId: number, slug: PageSlug, text: string): Promise<void> {
  return changeSite(platform, async (tx) => {
    if (text) {
      await tx
        .insertInto("sitePages")
        .values({ slug, text })
        .onConflict((written) => written.column("slug").doUpdateSet({ text, updatedAt: now }))
        .execute();
    } else {
      await tx.deleteFrom("sitePages").where("slug", "=", slug).execute();
    }
    const action = text ? "page_published" : "page_taken_down";
    await recordStaffAction(tx, { actorId, action, subject: "site", detail: { code: "page", slug } });
  });
}
