import type { ReactNode } from "react";
import type { AdStatus } from "../../../../contract/ads.ts";
import type { Campaign } from "../../../../contract/api/ads.ts";
import { t } from "../../../../contract/words.ts";
import { rich } from "../../../lib/rich.tsx";
import { Badge } from "../../../ui/Badge.tsx";
import { TimeAgo } from "../../../ui/Time.tsx";
import { AdMedia } from "../AdMedia.tsx";

export const STATUS_LABELS: Record<AdStatus, string> = {
  pending: t("In review"),
  active: t("Running"),
  paused: t("Paused"),
  ended: t("Ended"),
  rejected: t("Rejected"),
};

/** Everything that an ad says, uncut, for its advertiser or a reviewer. */
export function CampaignCard({ ad, children }: { ad: Campaign; children: ReactNode }) {
  return (
    <article aria-label={ad.title} className="flex flex-col gap-4 rounded-card border border-line p-4 lg:p-6">
      <div className="flex gap-4">
        <AdMedia ad={ad} whole className="w-23 sm:w-36" />
        <div className="flex min-w-0 flex-1 flex-col items-start gap-1.5">
          <div className="flex flex-wrap items-center gap-x-3 gap-y-1 text-sm text-muted">
            {ad.stoppedBy ? (
              <Badge tone="soft">{ad.stoppedBy === "removal" ? t("Removed") : t("Stopped")}</Badge>
            ) : (
              <Badge tone={ad.status === "active" ? "solid" : "soft"}>{STATUS_LABELS[ad.status]}</Badge>
            )}
            <TimeAgo time={ad.createdAt} />
          </div>
          <p className="user-text font-bold">{ad.brand}</p>
          <h2 className="user-text display text-d1">{ad.title}</h2>
          <p className="user-text empty:hidden">{ad.description}</p>
          <p className="user-text text-muted empty:hidden">{ad.content}</p>
          <p className="text-sm wrap-anywhere">
            {rich("<bdi>{callToAction}</bdi> opens <link>{targetUrl}</link>", {
              bdi: <bdi className="font-bold" />,
              callToAction: ad.callToAction,
              link: (words) => (
                <a
                  href={ad.targetUrl}
                  target="_blank"
                  rel="noopener noreferrer"
                  className="text-link underline"
                >
                  {words}
                </a>
              ),
              targetUrl: ad.targetUrl,
            })}
          </p>
        </div>
      </div>
      {children}
    </article>
  );
}
