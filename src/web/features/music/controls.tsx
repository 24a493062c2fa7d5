import { useMutation } from "@tanstack/react-query";
import { clsx } from "clsx";
import { ArrowUpRight, Pause, Play, ThumbsUp } from "lucide-react";
import type { Track } from "../../../contract/api/music.ts";
import { SOURCE_NAMES } from "../../../contract/music.ts";
import { t } from "../../../contract/words.ts";
import { api } from "../../lib/api.ts";
import { IconButton, iconButtonClass } from "../../ui/Button.tsx";
import { useMe, whenSignedIn } from "../accounts/index.ts";
import { currentTrack } from "./current-track.ts";
import { isPlaying, pauseMusic, playTrack } from "./player.ts";
import { patchTrack, reportPlay } from "./tracks.ts";

interface ControlProps {
  track: Track;
  small?: boolean;
}

/** Plays a sound here, or opens a link on its service. */
export function ListenButton({ track, small }: ControlProps) {
  const me = useMe();
  const isCurrent = currentTrack.use()?.id === track.id;
  const isOn = isPlaying.use() && isCurrent;
  const count = () => me && reportPlay(track);

  if (track.source !== "versus") {
    const label = t("Open {title} on {sourceName}", {
      title: track.title,
      sourceName: SOURCE_NAMES[track.source],
    });
    return (
      <a
        href={track.url}
        target="_blank"
        rel="noopener noreferrer"
        aria-label={label}
        data-tip={label}
        className={iconButtonClass({ small })}
        onClick={count}
      >
        <ArrowUpRight />
      </a>
    );
  }
  return (
    <IconButton
      icon={isOn ? Pause : Play}
      label={isOn ? t("Pause {title}", { title: track.title }) : t("Play {title}", { title: track.title })}
      variant={isOn ? "solid" : "soft"}
      small={small}
      className="*:fill-current"
      onClick={async () => {
        if (isOn) pauseMusic();
        else if ((await playTrack(track)) && !isCurrent) count();
      }}
    />
  );
}

export function LikeButton({ track: { id, title, isLiked }, small }: ControlProps) {
  const like = useMutation({
    mutationFn: (isOn: boolean) => api(`${isOn ? "POST" : "DELETE"} /api/music/:id/like`, { params: { id } }),
    // Quick presses reach the server in order.
    scope: { id: `track:${id}` },
    onMutate: (isOn) => patchTrack(id, { isLiked: isOn }),
    onSuccess: (counted) => patchTrack(id, counted),
    onError: (_error, isOn) => patchTrack(id, { isLiked: !isOn }),
    meta: { failure: t("Couldn't save your like") },
  });
  return (
    <IconButton
      icon={ThumbsUp}
      label={t("Like {title}", { title })}
      aria-pressed={isLiked}
      variant={small ? "plain" : "soft"}
      small={small}
      className={clsx(isLiked && "*:fill-current")}
      onClick={() => whenSignedIn(t("Join to like tracks."), () => like.mutate(!isLiked))}
    />
  );
}
