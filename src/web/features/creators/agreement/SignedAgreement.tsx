import { useState } from "react";
import type { Agreement } from "../../../../contract/api/creators.ts";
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
    "Full legal name": influencerName,
    "Business name": businessName || "Not given",
    "Tax ID": taxId ? `Ends in ${taxId}` : "Not given",
    "Revenue split": `${revenueSplit.influencer}% to you, ${revenueSplit.platform}% platform`,
    Signed: formatDateTime(agreementDate),
  };

  return (
    <Card title="Your agreement" aside={`Version ${version}`}>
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
          Read the terms
        </Button>
        <Button variant="soft" small onClick={() => setOpen("details")}>
          Correct details
        </Button>
      </div>
      {open === "terms" && (
        <Dialog title="Influencer Agreement" wide onClose={close}>
          <Terms />
        </Dialog>
      )}
      {open === "details" && (
        <Dialog title="Correct details" holdsWork onClose={close}>
          <AgreementForm signed={agreement} onSaved={close} />
        </Dialog>
      )}
    </Card>
  );
}
