import { Headphones } from "lucide-react";
import { Link } from "react-router";
import type { Track } from "../../../contract/api/music.ts";
import { SOURCE_NAMES, trackLabel } from "../../../contract/music.ts";
import { t } from "../../../contract/words.ts";
import { formatCompact } from "../../lib/format.ts";
import { rich } from "../../lib/rich.tsx";
import { Cover } from "./Cover.tsx";
import { LikeButton, ListenButton } from "./controls.tsx";
import { trackPath } from "./tracks.ts";

function Plays({ count }: { count: number }) {
  return (
    <span
      className="whitespace-nowrap"
      data-tip={t("{count, plural, one {# play} other {# plays}}", { count })}
    >
      <Headphones className="me-1 inline size-3.5 align-[-0.125em]" />
      {rich("{shortCount}<unseen> {count, plural, one {play} other {plays}}</unseen>", {
        shortCount: formatCompact(count),
        count,
        unseen: <span className="sr-only" />,
      })}
    </span>
  );
}

/** Its cover and names, to go inside a link or a button. */
export function TrackFace({ track }: { track: Track }) {
  const { title, artist, source, plays } = track;
  return (
    <>
      <Cover track={track} className="size-11 rounded-badge" />
      <span className="min-w-0">
        <bdi className="block truncate font-bold group-hover:underline">{title}</bdi>
        <span className="relative line-clamp-2 text-sm text-muted wrap-anywhere">
          <bdi>{artist}</bdi> · {source === "versus" ? <Plays count={plays} /> : SOURCE_NAMES[source]}
        </span>
      </span>
    </>
  );
}

export const TRACK_FACE = "group flex min-w-0 flex-1 items-center gap-2.5 rounded-badge text-start";

export function TrackRow({ track, rank }: { track: Track; rank?: number }) {
  return (
    <li className="flex min-w-0 items-center gap-0.5">
      {rank && <span className="display min-w-5.5 shrink-0 pe-1 text-lg">{rank}</span>}
      <Link to={trackPath(track.id)} className={TRACK_FACE}>
        <TrackFace track={track} />
      </Link>
      <ListenButton track={track} small />
      <LikeButton track={track} small />
    </li>
  );
}

/** For a list to choose from. */
export function TrackOption({ track, onPick }: { track: Track; onPick(): void }) {
  return (
    <li className="flex min-w-0 items-center gap-2">
      <button
        type="button"
        aria-label={t("Use {track}", { track: trackLabel(track) })}
        className={TRACK_FACE}
        onClick={onPick}
      >
        <TrackFace track={track} />
      </button>
      <ListenButton track={track} small />
    </li>
  );
}
