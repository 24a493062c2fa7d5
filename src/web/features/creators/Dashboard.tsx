import type { Agreement } from "../../../contract/api/creators.ts";
import { t } from "../../../contract/words.ts";
import { useUrlChoice } from "../../lib/url-choice.ts";
import { Segmented } from "../../ui/Choice.tsx";
import { PayoutSettings } from "../payments/index.ts";
import { SignedAgreement } from "./agreement/SignedAgreement.tsx";
import { EarningsTab } from "./earnings/EarningsTab.tsx";
import { MonetizationTab } from "./monetization/MonetizationTab.tsx";
import { PartnershipsTab } from "./partnerships/PartnershipsTab.tsx";

const TABS = ["earnings", "monetization", "partnerships", "settings"] as const;
const LABELS = {
  earnings: t("Earnings"),
  monetization: t("Monetization"),
  partnerships: t("Partnerships"),
  settings: t("Settings"),
};

export function Dashboard({ agreement }: { agreement: Agreement }) {
  const [tab, setTab] = useUrlChoice("tab", TABS);
  return (
    <>
      <Segmented
        label={t("Dashboard")}
        value={tab}
        options={TABS.map((value) => ({ value, label: LABELS[value] }))}
        onChange={setTab}
        className="shrink-0 max-sm:*:flex-auto max-sm:*:px-1.5 lg:w-xl lg:*:h-9.5"
      />
      {tab === "earnings" && <EarningsTab />}
      {tab === "monetization" && <MonetizationTab />}
      {tab === "partnerships" && <PartnershipsTab hasSigned />}
      {tab === "settings" && (
        <div className="grid items-start gap-5 lg:grid-cols-2">
          <PayoutSettings />
          <SignedAgreement agreement={agreement} />
        </div>
      )}
    </>
  );
}
