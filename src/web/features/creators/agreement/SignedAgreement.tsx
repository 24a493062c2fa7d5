import { useState } from "react";
import type { Agreement } from "../../../../contract/api/creators.ts";
import { t } from "../../../../contract/words.ts";
import { formatDateTime } from "../../../lib/format.ts";
import { Button } from "../../../ui/Button.tsx";
import { Card } from "../../../ui/Card.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { AgreementForm } from "./AgreementForm.tsx";
import { Terms } from "./Programme.tsx";

export function SignedAgreement({ agreement }: { agreement: Agreement }) {
  const [open, setOpen] = useState<"terms" | "details" | null>(null);
  const close = () => setOpen(null);
  const { influencerName, businessName, taxId, agreementDate, revenueSplit, version } = agreement;
  const facts = {
    [t("Full legal name")]: influencerName,
    [t("Business name")]: businessName || t("Not given"),
    [t("Tax ID")]: taxId ? t("Ends in {taxId}", { taxId }) : t("Not given"),
    [t("Revenue split")]: t("{influencer}% to you, {platform}% platform", {
      influencer: revenueSplit.influencer,
      platform: revenueSplit.platform,
    }),
    [t("Signed")]: formatDateTime(agreementDate),
  };

  return (
    <Card title={t("Your agreement")} aside={t("Version {version}", { version })}>
      <dl className="divide-y divide-line">
        {Object.entries(facts).map(([name, value]) => (
          <div key={name} className="flex justify-between gap-4 py-2.5">
            <dt className="shrink-0 text-muted">{name}</dt>
            <dd className="user-text text-end font-bold">{value}</dd>
          </div>
        ))}
      </dl>
      <div className="flex flex-wrap gap-2">
        <Button variant="soft" small onClick={() => setOpen("terms")}>
          {t("Read the terms")}
        </Button>
        <Button variant="soft" small onClick={() => setOpen("details")}>
          {t("Correct details")}
        </Button>
      </div>
      {open === "terms" && (
        <Dialog title={t("Influencer Agreement")} wide onClose={close}>
          <Terms />
        </Dialog>
      )}
      {open === "details" && (
        <Dialog title={t("Correct details")} holdsWork onClose={close}>
          <AgreementForm signed={agreement} onSaved={close} />
        </Dialog>
      )}
    </Card>
  );
}
