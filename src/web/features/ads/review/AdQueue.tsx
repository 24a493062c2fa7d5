import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { Link } from "react-router";
import { OPEN_AD_STATUSES } from "../../../../contract/ads.ts";
import type { Campaign } from "../../../../contract/api/ads.ts";
import { formatCredits } from "../../../../contract/credits.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { usePagedList } from "../../../lib/paged.ts";
import { profilePath } from "../../../lib/paths.ts";
import { useExpiresOnLeaving } from "../../../lib/queries.ts";
import { rich } from "../../../lib/rich.tsx";
import { toast } from "../../../lib/toast.ts";
import { useUrlChoice } from "../../../lib/url-choice.ts";
import { Button } from "../../../ui/Button.tsx";
import { Segmented } from "../../../ui/Choice.tsx";
import { EmptyState, Loaded, ShowMore, Skeletons } from "../../../ui/States.tsx";
import { CampaignCard, STATUS_LABELS } from "../manage/CampaignCard.tsx";
import { RejectDialog } from "./RejectDialog.tsx";

const STATUSES = OPEN_AD_STATUSES.map((value) => ({ value, label: STATUS_LABELS[value] }));

const EMPTY_TEXTS = {
  pending: t("No ad is waiting for review."),
  active: t("No ad is running."),
  paused: t("No ad is paused."),
};

function Review({ ad }: { ad: Campaign }) {
  const [isRejecting, setRejecting] = useState(false);
  const approve = useMutation({
    mutationFn: () => api("POST /api/admin/ads/:id/approve", { params: { id: ad.id } }),
    onSuccess: () => toast({ title: t("Ad approved"), description: t("It is running now.") }),
    meta: { failure: t("Couldn't approve the ad") },
  });
  return (
    <CampaignCard ad={ad}>
      <div className="action-row">
        <p className="grow basis-full text-muted sm:basis-56">
          {rich("From <link>@{username}</link>, with {credits} to spend", {
            link: <Link to={profilePath(ad.user)} className="font-bold text-fore hover:underline" />,
            username: ad.user.username,
            credits: formatCredits(ad.budget - ad.spent),
          })}
        </p>
        <Button variant="soft" onClick={() => setRejecting(true)}>
          {t("Reject")}
        </Button>
        {ad.status === "pending" && (
          <Button busy={approve.isPending} onClick={() => approve.mutate()}>
            {t("Approve")}
          </Button>
        )}
      </div>
      {isRejecting && <RejectDialog ad={ad} onClose={() => setRejecting(false)} />}
    </CampaignCard>
  );
}

/** The ads that wait for an admin, and those that one could stop. It needs only an `h1` above it. */
export function AdQueue() {
  const [status, setStatus] = useUrlChoice("status", OPEN_AD_STATUSES);
  const list = usePagedList("GET /api/admin/ads", { query: { status } }, { pageSize: 20 });
  // No push says that an ad arrived, so each visit asks again.
  useExpiresOnLeaving("ads");

  const text = EMPTY_TEXTS[status];
  return (
    <div className="flex flex-col gap-4">
      <Segmented
        label={t("Show")}
        value={status}
        options={STATUSES}
        onChange={setStatus}
        className="sm:w-80"
      />
      <Loaded
        query={list}
        skeleton={<Skeletons count={2} className="h-64 rounded-card" />}
        empty={<EmptyState as="h2" sticker="sparkles" title={t("Nothing here")} text={text} />}
      >
        {(ads) => ads.map((ad) => <Review key={ad.id} ad={ad} />)}
      </Loaded>
      <ShowMore list={list} />
    </div>
  );
}
