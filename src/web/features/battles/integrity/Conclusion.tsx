import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import type { IntegrityReport } from "../../../../contract/api/integrity.ts";
import { hasStakes } from "../../../../contract/stakes.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { toast } from "../../../lib/toast.ts";
import { useReview } from "../review/use-review.ts";
import { ReasonedAction } from "./ReasonedAction.tsx";
import { verdictText } from "./Results.tsx";

function effectOf(battle: Battle): string {
  const effect =
    battle.review || hasStakes(battle)
      ? t("The result becomes final when its ordinary review ends.")
      : t("The result becomes final, and no voiding can be undone after that.");
  return battle.entries.some((entry) => entry.disputeHoldsUntil)
    ? `${effect} ${t("It also closes the open dispute.")}`
    : effect;
}

interface ConclusionProps {
  battle: Battle;
  report: IntegrityReport;
  onDone(): void;
}

/** Ends the check of a suspect result, with or without voiding. */
export function Conclusion({ battle, report: { counted, changesResult }, onDone }: ConclusionProps) {
  if (!useReview(battle).data?.isSuspect || !counted || battle.outcome === "forfeit") return null;
  const label = changesResult ? t("Let the result stand") : t("Confirm the result");
  const verdict = verdictText(battle, counted);
  async function uphold(reason: string) {
    await api("POST /api/battles/:id/rulings", {
      params: { id: battle.id },
      body: { action: "uphold", reason },
    });
    toast({ title: t("The result stands"), description: verdict });
    onDone();
  }
  return (
    <section aria-label={t("Your decision")} className="flex flex-col gap-2 rounded-thumb bg-surface p-4">
      <h3 className="text-lg font-extrabold wrap-anywhere">{t("As it stands: {verdict}", { verdict })}</h3>
      <p className="text-muted">
        {changesResult
          ? t("Void the groups that you believe are rings. If they are honest voters, let the result stand.")
          : t(
              "No listed group decides the result now. Confirm it, so that nobody waits for longer than they must.",
            )}{" "}
        {t("Anyone can cast votes for an entrant, so votes alone are no ground to disqualify one.")}
      </p>
      <ReasonedAction label={label} submitLabel={label} hint={effectOf(battle)} isMain send={uphold} />
    </section>
  );
}
