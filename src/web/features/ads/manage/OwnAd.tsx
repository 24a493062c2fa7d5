import { useMutation } from "@tanstack/react-query";
import { ChartColumn, Pause, Play } from "lucide-react";
import { useState } from "react";
import { isOpenAd } from "../../../../contract/ads.ts";
import type { Campaign } from "../../../../contract/api/ads.ts";
import { formatCredits } from "../../../../contract/credits.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { Button } from "../../../ui/Button.tsx";
import { ConfirmDialog } from "../../../ui/Dialog.tsx";
import { CampaignCard } from "./CampaignCard.tsx";
import { DailyReport, Totals } from "./Report.tsx";

const FAILURES = {
  pause: t("Couldn't pause the ad"),
  resume: t("Couldn't resume the ad"),
  end: t("Couldn't end the ad"),
};

function useSteering({ id }: Campaign, action: keyof typeof FAILURES) {
  return useMutation({
    mutationFn: () => api(`POST /api/ads/:id/${action}`, { params: { id } }),
    meta: { failure: FAILURES[action] },
  });
}

const STOPPERS = {
  removal: t("A moderator removed this ad. Appeal, or end it to get back what it hasn't spent."),
  suspension: t(
    "It isn't shown or charged while your account is suspended. End it to get back what it hasn't spent.",
  ),
};

function Standing({ ad }: { ad: Campaign }) {
  const unspent = ad.budget - ad.spent;
  if (ad.stoppedBy) return <p className="text-muted">{STOPPERS[ad.stoppedBy]}</p>;
  if (ad.status === "pending")
    return <p className="text-muted">{t("It starts as soon as an admin approves it.")}</p>;
  if (isOpenAd(ad)) return null;
  return (
    <>
      {ad.rejectionReason && (
        <p className="user-text rounded-thumb bg-error-tint p-3 font-semibold text-error">
          {ad.rejectionReason}
        </p>
      )}
      <p className="text-muted">
        {unspent > 0
          ? t("{credits} went back to your wallet.", { credits: formatCredits(unspent) })
          : t("It spent its whole budget.")}
      </p>
    </>
  );
}

export function OwnAd({ ad }: { ad: Campaign }) {
  const [showsDays, setShowsDays] = useState(false);
  const [isEnding, setEnding] = useState(false);
  const isPaused = ad.status === "paused";
  const toggle = useSteering(ad, isPaused ? "resume" : "pause");
  const end = useSteering(ad, "end");
  const isApproved = isPaused || ad.status === "active";
  const hasFigures = isApproved || ad.impressions + ad.clicks > 0;

  return (
    <CampaignCard ad={ad}>
      <Totals ad={ad} />
      <Standing ad={ad} />
      <div className="flex flex-wrap gap-2 empty:hidden">
        {hasFigures && (
          <Button
            variant={showsDays ? "solid" : "soft"}
            small
            aria-expanded={showsDays}
            onClick={() => setShowsDays(!showsDays)}
          >
            <ChartColumn /> {t("By day")}
          </Button>
        )}
        {isApproved && !ad.stoppedBy && (
          <Button variant="soft" small busy={toggle.isPending} onClick={() => toggle.mutate()}>
            {isPaused ? <Play /> : <Pause />} {isPaused ? t("Resume ad") : t("Pause ad")}
          </Button>
        )}
        {isOpenAd(ad) && (
          <Button variant="soft" small onClick={() => setEnding(true)}>
            {t("End ad")}
          </Button>
        )}
      </div>
      {showsDays && <DailyReport ad={ad} />}
      {isEnding && (
        <ConfirmDialog
          title={t("End this ad?")}
          description={t("It can't be started again. What it hasn't spent goes back to your wallet.")}
          confirmLabel={t("End ad")}
          busy={end.isPending}
          onConfirm={() => end.mutate(undefined, { onSuccess: () => setEnding(false) })}
          onClose={() => setEnding(false)}
        />
      )}
    </CampaignCard>
  );
}
