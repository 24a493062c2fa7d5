import { useQuery } from "@tanstack/react-query";
import { BACKUP_LIMITS } from "../../../../contract/backups.ts";
import { GUEST_LIMITS } from "../../../../contract/battles.ts";
import { INTEGRITY_LIMITS } from "../../../../contract/integrity.ts";
import { KEPT_AFTER_DELETION } from "../../../../contract/moderation.ts";
import { t, word } from "../../../../contract/words.ts";
import { apiQuery } from "../../../lib/queries.ts";
import { Card } from "../../../ui/Card.tsx";
import { LegalPage } from "./LegalPage.tsx";

function Backups() {
  const { data: site } = useQuery(apiQuery("GET /api/site"));
  if (!site) return null;
  return (
    <p>
      {t(
        "What you delete stays in the site's backups until they go: after {days, plural, one {# day} other {# days}}, or {upgradeDays} for one made before an upgrade. The newest backup is kept until another replaces it. Copies that the site's operator has taken elsewhere are theirs to delete. Restoring a backup brings back what it holds.",
        { days: site.backupDays, upgradeDays: BACKUP_LIMITS.upgradeKeptDays },
      )}
    </p>
  );
}

export const PrivacyPage = () => (
  <LegalPage slug="privacy">
    <Card title={t("How cheating is found")}>
      <p>
        {t(
          "With each vote or pick, the site keeps keyed hashes of your network address, of its block (the /24 or /48), of your browser's cookie and of your browser's name (its User-Agent). They differ for each contest, and are erased {days} days after it ends, as are any groups of voters that were found.",
          { days: INTEGRITY_LIMITS.keptDays },
        )}
      </p>
      <p>
        {t(
          "The search for vote rings also reads, without copying them: when your account was made, its email address, the oldest entry in its list of devices, its votes in earlier battles, and whether it has ever followed, liked, commented or posted. Moderators see what a group has in common and some of its usernames, but no addresses.",
        )}
      </p>
      <p>{t("No third party takes part, and no script fingerprints your device.")}</p>
    </Card>
    <Card title={t("When you vote as a guest")}>
      <p>
        {t(
          "Your browser gets a random cookie, and your vote is kept with a hash of it for {linkedDays} days, so that you vote once and can see the result. Once a battle has ended, you can have that hash and those above forgotten under My votes. The vote itself stays in the count, and names nobody.",
          { linkedDays: GUEST_LIMITS.keptDays },
        )}
      </p>
    </Card>
    <Card title={t("When an account is deleted")}>
      <p>{word(KEPT_AFTER_DELETION)}</p>
      <Backups />
    </Card>
  </LegalPage>
);
