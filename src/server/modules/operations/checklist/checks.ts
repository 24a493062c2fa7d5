// What a site needs before it opens. These read no database, so `versus doctor` makes them too.
import type { ChecklistItem } from "../../../../contract/api/operations-checklist.ts";
import { MEGABYTE } from "../../../../contract/units.ts";
import { t } from "../../../../contract/words.ts";
import { verifyMailServer } from "../../../platform/mail.ts";
import type { Settings } from "../../../platform/settings.ts";
import { isDiskLow } from "../health.ts";

export type Finding = Pick<ChecklistItem, "ok" | "advice">;

export const fine = (advice: string): Finding => ({ ok: true, advice });
export const lacking = (advice: string): Finding => ({ ok: false, advice });

export function checkHttps({ PUBLIC_URL, TRUST_PROXY }: Settings): Finding {
  if (!PUBLIC_URL?.startsWith("https:")) {
    return lacking(
      t(
        "Without HTTPS, passwords travel in the clear and browsers offer no camera or passkeys. Put Caddy in front, as docs/operating.md shows, then set PUBLIC_URL to the https address and TRUST_PROXY to 1, and restart the site.",
      ),
    );
  }
  if (TRUST_PROXY > 0) return fine(t("The site's address is {address}.", { address: PUBLIC_URL }));
  return lacking(
    t(
      "Every visitor seems to come from the proxy, so they all share one rate limit. Set TRUST_PROXY to the number of proxies in front, usually 1, and restart the site.",
    ),
  );
}

export async function checkMail({ SMTP_URL }: Settings, limitMs: number): Promise<Finding> {
  if (!SMTP_URL) {
    return lacking(
      t(
        "Without mail, nobody can reset a password or confirm an address. Set SMTP_URL and MAIL_FROM, and restart the site. Until then, “versus reset-link” helps someone who is locked out.",
      ),
    );
  }
  return verifyMailServer(SMTP_URL, limitMs).then(
    () => fine(t("The mail server at {host} answers.", { host: new URL(SMTP_URL).host })),
    ({ message }: Error) =>
      lacking(t("The mail server can't be used ({reason}). Check SMTP_URL.", { reason: message })),
  );
}

export function checkDisk({ MIN_FREE_DISK_MB: floor }: Settings, freeBytes: number): Finding {
  const free = Math.floor(freeBytes / MEGABYTE);
  if (!isDiskLow(free, floor))
    return fine(t("{free, number} MB is free. Uploads stop at {floor, number} MB.", { free, floor }));
  return lacking(
    t(
      "Only {free, number} MB is free, and uploads stop at {floor, number} MB. Make room, or move the data folder to a larger disk.",
      { free, floor },
    ),
  );
}
