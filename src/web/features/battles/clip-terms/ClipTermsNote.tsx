import { useQuery } from "@tanstack/react-query";
import { Link } from "react-router";
import { t } from "../../../../contract/words.ts";
import { useFeatures } from "../../../lib/features.tsx";
import { Loaded, Skeleton } from "../../../ui/States.tsx";
import { ListenButton, TRACK_FACE, TrackFace, trackPath, trackQuery } from "../../music/index.ts";
import { type ClipTerms, useDemand } from "./use-beat.ts";

export function Beat({ trackId }: { trackId: number }) {
  const { isDemanded, isCreatorBlocked } = useDemand(trackId);
  const query = useQuery({ ...trackQuery(trackId), enabled: useFeatures().music });
  if (isCreatorBlocked)
    return <p className="text-muted">{t("You have blocked this beat's creator. Unblock them to enter.")}</p>;
  if (!isDemanded)
    return <p className="text-muted">{t("This beat is no longer available, so entries don't need it.")}</p>;
  return (
    <Loaded query={query} skeleton={<Skeleton className="h-11 w-56 rounded-badge" />}>
      {(track) => (
        <div className="flex min-w-0 max-w-sm items-center gap-2">
          <Link to={trackPath(track.id)} className={TRACK_FACE}>
            <TrackFace track={track} />
          </Link>
          <ListenButton track={track} />
        </div>
      )}
    </Loaded>
  );
}

/** How the host wants every clip made, if they mind. */
export function ClipTermsNote({ terms: { trackId, oneTake } }: { terms: ClipTerms }) {
  if (!trackId && !oneTake) return null;
  return (
    <div className="flex min-w-0 flex-wrap gap-x-10 gap-y-3 rounded-thumb border border-line p-3.5">
      {trackId && (
        <div className="flex min-w-0 flex-1 basis-60 flex-col gap-1.5">
          <p className="font-bold">{t("Every entry is made to this beat")}</p>
          <Beat trackId={trackId} />
        </div>
      )}
      {oneTake && (
        <div className="flex flex-1 basis-60 flex-col gap-1.5">
          <p className="font-bold">{t("One unedited take")}</p>
          <p className="text-muted">
            {t("Recorded with the camera here, with no cuts, no text and no added sound but a host's beat.")}
          </p>
        </div>
      )}
    </div>
  );
}
