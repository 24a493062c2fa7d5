import { GUEST_LIMITS } from "../../../../contract/battles.ts";
import { INTEGRITY_LIMITS } from "../../../../contract/integrity.ts";
import { KEPT_AFTER_DELETION } from "../../../../contract/moderation.ts";
import { t, word } from "../../../../contract/words.ts";
import { Card } from "../../../ui/Card.tsx";
import { LegalPage } from "./LegalPage.tsx";

export const PrivacyPage = () => (
  <LegalPage slug="privacy">
    <Card title={t("When you vote as a guest")}>
      <p>
        {t(
          "Your browser gets a random cookie, and your vote is kept with a hash of it for {linkedDays} days, so that you vote once and can see the result. Keyed hashes of your network and browser are kept until {tracedDays} days after the contest ends, to find cheating. Once a battle has ended, you can have all of these forgotten under My votes. The vote itself stays in the count, and names nobody.",
          { linkedDays: GUEST_LIMITS.keptDays, tracedDays: INTEGRITY_LIMITS.keptDays },
        )}
      </p>
    </Card>
    <Card title={t("When an account is deleted")}>
      <p>{word(KEPT_AFTER_DELETION)}</p>
    </Card>
  </LegalPage>
);
