import { useQuery } from "@tanstack/react-query";
import { clsx } from "clsx";
import { t } from "../../../contract/words.ts";
import type { Reply } from "../../lib/api.ts";
import { formatBytes } from "../../lib/format.ts";
import { usePagedList } from "../../lib/paged.ts";
import { apiQuery, useExpiresOnLeaving } from "../../lib/queries.ts";
import { useTitle } from "../../lib/title.ts";
import { EmptyState, Loaded, ShowMore, Skeleton, Skeletons } from "../../ui/States.tsx";
import { SignedInOnly } from "../accounts/index.ts";
import { UnfinishedRow, UploadRow } from "./UploadRow.tsx";

const TITLE = t("Storage");
const NEARLY_FULL_PERCENT = 90;

function QuotaBar({ usedBytes, quotaBytes }: Reply<"GET /api/media/usage">) {
  const percent = Math.min(Math.ceil((100 * usedBytes) / quotaBytes), 100);
  return (
    <div className="flex flex-col gap-2">
      <p className="font-bold tabular-nums">
        {t("{used} of {quota} used", { used: formatBytes(usedBytes), quota: formatBytes(quotaBytes) })}
      </p>
      <div
        role="progressbar"
        aria-label={t("Storage used")}
        aria-valuenow={percent}
        className="h-3 overflow-hidden rounded-full bg-line"
      >
        <div
          className={clsx("h-full rounded-full", percent < NEARLY_FULL_PERCENT ? "bg-fore" : "bg-error")}
          style={{ width: `${percent}%` }}
        />
      </div>
    </div>
  );
}

function Storage() {
  const usage = useQuery(apiQuery("GET /api/media/usage"));
  const { data: unfinished = [] } = useQuery(apiQuery("GET /api/uploads"));
  const list = usePagedList("GET /api/media", {}, { pageSize: 30 });
  // Any page can add a use or end one, so what was read on the last visit may be out of date.
  useExpiresOnLeaving("storage");

  return (
    <div className="mx-auto flex w-full max-w-2xl flex-col gap-4 px-(--gutter) py-4 lg:py-7">
      <h1 className="display text-d2 lg:text-d3">{TITLE}</h1>
      <Loaded query={usage} skeleton={<Skeleton className="h-11 rounded-thumb" />}>
        {(data) => <QuotaBar {...data} />}
      </Loaded>
      <p className="text-muted">
        {t(
          "Your uploads, largest first. To free the room of one that is in use, delete its post or whatever else holds it.",
        )}
      </p>
      <ul className="flex flex-col gap-2 empty:hidden">
        {unfinished.map((upload) => (
          <UnfinishedRow key={upload.id} upload={upload} />
        ))}
      </ul>
      <Loaded
        query={list}
        skeleton={<Skeletons count={3} className="h-22 rounded-thumb" />}
        empty={
          unfinished.length === 0 && (
            <EmptyState
              as="h2"
              sticker="thumbs-up"
              title={t("Nothing stored")}
              text={t("Videos, photos and audio that you upload show here.")}
            />
          )
        }
      >
        {(uploads) => (
          <ul className="flex flex-col gap-2">
            {uploads.map((upload) => (
              <UploadRow key={upload.media.id} upload={upload} />
            ))}
          </ul>
        )}
      </Loaded>
      <ShowMore list={list} />
    </div>
  );
}

export function StoragePage() {
  useTitle(TITLE);
  return (
    <SignedInOnly
      sticker="locked"
      title={TITLE}
      text={t("Sign in to see your uploads and the room that they take.")}
    >
      <Storage />
    </SignedInOnly>
  );
}
