// What still stands between the site and the public. Whether it can serve at all is in ../readiness.ts.
import type { ChecklistItem } from "../../../../contract/api/operations-checklist.ts";
import { msg, t } from "../../../../contract/words.ts";
import type { Shelf } from "../../../platform/backup/shelf.ts";
import { unavailable } from "../../../platform/errors.ts";
import type { Api } from "../../../platform/http/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { loadMe } from "../../accounts/index.ts";
import { loadPages } from "../../site/index.ts";
import { loadStatus } from "../backups/status.ts";
import { checkDisk, checkHttps, checkMail, type Finding, fine, lacking } from "./checks.ts";

/** An admin is waiting for the list. */
const MAIL_LIMIT_MS = 5_000;

async function checkBackups(platform: Platform, shelf: Shelf | null): Promise<Finding> {
  const { fault, isOld, newest, place } = await loadStatus(platform, shelf);
  if (platform.settings.BACKUP_NIGHTLY === "off" && !(place && fault))
    return fine(t("Nightly backups are off, so making backups is up to you."));
  if (fault) return lacking(fault);
  if (isOld) return lacking(t("There has been no backup for two days or more. Make one now."));
  if (!newest)
    return lacking(t("There is no backup yet. The first is made tonight, or you can make one now."));
  return fine(
    place === "bucket"
      ? t("A backup goes to the bucket each night.")
      : t("A backup is made each night, on the site's own disk. Keep a copy somewhere else too."),
  );
}

async function listItems(platform: Platform, shelf: Shelf | null): Promise<ChecklistItem[]> {
  const { db, settings, storage } = platform;
  const [mail, pages, freeBytes, backup] = await Promise.all([
    checkMail(settings, MAIL_LIMIT_MS),
    loadPages(db),
    storage.freeBytes(),
    checkBackups(platform, shelf),
  ]);
  const terms = pages.has("terms")
    ? fine(t("The terms are published."))
    : lacking(
        t("Sign-up links to terms that aren't written yet. Say who runs the site, and what is allowed."),
      );
  const privacy = pages.has("privacy")
    ? fine(t("The privacy policy is published."))
    : lacking(t("Say who answers for people's data, how to reach them, and how long you keep copies of it."));
  return [
    { name: "https", ...checkHttps(settings), path: null },
    { name: "mail", ...mail, path: null },
    { name: "terms", ...terms, path: "/admin/site" },
    { name: "privacy", ...privacy, path: "/admin/site" },
    { name: "disk", ...checkDisk(settings, freeBytes), path: "/admin/performance" },
    { name: "backup", ...backup, path: "/admin/backups" },
  ];
}

export function checklistRoutes(api: Api, platform: Platform, shelf: Shelf | null): void {
  const { db, mail, site } = platform;
  api.handle("GET /api/admin/readiness", () => listItems(platform, shelf));

  api.handle("POST /api/admin/readiness/test-letter", async ({ viewer }) => {
    if (!mail.test) throw unavailable("no_mail", msg("This site has no mail server. Set SMTP_URL first."));
    const { email: to } = await loadMe(db, viewer.id);
    const subject = t("A test letter from {site}", { site: site.settings.name });
    const text = t("You asked for this letter in the admin console. The site's mail works.");
    return { to, ...(await mail.test({ to, subject, text })) };
  });
}
