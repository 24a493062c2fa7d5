import { clsx } from "clsx";
import { Share2, ThumbsUp } from "lucide-react";
import { useRef } from "react";
import type { Ad } from "../../../contract/api/ads.ts";
import { t } from "../../../contract/words.ts";
import { shareLink } from "../../lib/clipboard.ts";
import { rich } from "../../lib/rich.tsx";
import { useFeedAutoplay } from "../../player/feed-playback.tsx";
import { Badge } from "../../ui/Badge.tsx";
import { buttonClass, IconButton } from "../../ui/Button.tsx";
import { useMe } from "../accounts/index.ts";
import { ReportButton } from "../moderation/index.ts";
import { AdMedia } from "./AdMedia.tsx";
import { logFailure, reportClick, reportShare, toggleLike, useImpression } from "./tracking.ts";

const labelOf = ({ user }: Ad) => (user.isSample ? t("Sponsored · Sample") : t("Sponsored"));
const siteOf = ({ targetUrl }: Ad) => new URL(targetUrl, location.origin).host;

function Actions({ ad, className }: { ad: Ad; className?: string }) {
  const userId = useMe()?.id ?? null;
  return (
    <div className={clsx("flex gap-1.5", className)}>
      {/* A real link, so that no popup blocker stops it and it opens even if the report fails. */}
      <a
        href={ad.targetUrl}
        target="_blank"
        rel="sponsored noopener noreferrer"
        className={buttonClass({ small: true, className: "me-auto min-w-0 shrink!" })}
        onClick={() => reportClick(ad, userId)}
        onAuxClick={({ button }) => button === 1 && reportClick(ad, userId)}
      >
        {rich("<label>{callToAction}</label><unseen>: {brand}, in a new tab</unseen>", {
          label: <bdi className="truncate" />,
          callToAction: ad.callToAction,
          unseen: <span className="sr-only" />,
          brand: ad.brand,
        })}
      </a>
      <IconButton
        icon={ThumbsUp}
        label={t("Like this ad")}
        aria-pressed={ad.isLiked}
        variant={ad.isLiked ? "solid" : "soft"}
        small
        onClick={() => toggleLike(ad)}
      />
      <IconButton
        icon={Share2}
        label={t("Share this ad")}
        variant="soft"
        small
        onClick={() => shareLink(ad.targetUrl, ad.title).then(() => reportShare(ad), logFailure)}
      />
      <ReportButton
        kind="ad"
        id={ad.id}
        authorId={ad.user.id}
        label={t("Report this ad")}
        variant="soft"
        small
      />
    </div>
  );
}

/** For a column or a strip. Its video waits to be played, since several show at once. */
export function SmallAdCard({ ad }: { ad: Ad }) {
  const card = useRef<HTMLElement>(null);
  useImpression(card, ad.id);
  return (
    <article
      ref={card}
      aria-label={t("Ad for {brand}", { brand: ad.brand })}
      className="flex h-full flex-col justify-between gap-2.5"
    >
      <div className="flex gap-3">
        <AdMedia ad={ad} className="w-23" />
        <div className="flex min-w-0 flex-col gap-0.5">
          <p className="text-xs font-bold text-muted">{labelOf(ad)}</p>
          <bdi className="truncate font-extrabold">{ad.brand}</bdi>
          <p className="user-text line-clamp-2 font-semibold leading-tight">{ad.title}</p>
          <p className="user-text line-clamp-2 text-sm leading-tight text-muted">{ad.description}</p>
        </div>
      </div>
      <Actions ad={ad} />
    </article>
  );
}

export function FeedAdCard({ ad }: { ad: Ad }) {
  const card = useRef<HTMLElement>(null);
  const isInView = useImpression(card, ad.id);
  const autoplays = useFeedAutoplay();
  return (
    <article
      ref={card}
      aria-label={t("Ad for {brand}", { brand: ad.brand })}
      className="@container rounded-card border border-line p-3 lg:p-4"
    >
      <div className="grid grid-cols-1 gap-x-5 gap-y-3 @lg:grid-cols-[1fr_2fr] @lg:grid-rows-[auto_1fr]">
        <header className="flex min-w-0 items-start justify-between gap-2">
          <div className="flex min-w-0 flex-col">
            <bdi className="truncate text-lg font-extrabold">{ad.brand}</bdi>
            <span className="truncate text-sm text-muted">
              {t("Paid for by @{username}", { username: ad.user.username })}
            </span>
          </div>
          <Badge>{labelOf(ad)}</Badge>
        </header>
        <AdMedia
          ad={ad}
          autoplays={autoplays && isInView}
          className="w-full @lg:order-first @lg:row-span-2"
        />
        <div className="flex min-w-0 flex-col gap-2">
          <p className="user-text display text-d1">{ad.title}</p>
          <p className="user-text text-lg empty:hidden">{ad.description}</p>
          <p className="user-text text-muted empty:hidden">{ad.content}</p>
          <p className="mt-auto truncate text-sm text-muted">{siteOf(ad)}</p>
          <Actions ad={ad} />
        </div>
      </div>
    </article>
  );
}
