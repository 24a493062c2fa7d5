// However long the column of clips gets, three players take turns: previous, current and next.
import { type ReactNode, type Ref, useCallback, useImperativeHandle } from "react";
import type { Post } from "../../../../contract/api/posts.ts";
import { t } from "../../../../contract/words.ts";
import { useControls } from "../../../lib/controls.ts";
import { ClipPlayer } from "../../../player/ClipPlayer.tsx";
import { isFeedMuted } from "../../../player/feed-playback.tsx";
import { savesData } from "../../../player/preferences.ts";
import type { Autoplay } from "../../../ui/autoplay.tsx";
import { Reel, useReel } from "../../../ui/Reel.tsx";
import { useViewReport } from "../use-view-report.ts";
import { Slide } from "./Slide.tsx";

const POOL = [0, 1, 2];

export interface ReelHandle {
  move(by: number): void;
}

function PooledPlayer({
  post,
  place,
  isCurrent,
  playing,
}: {
  post: Post;
  place: number;
  isCurrent: boolean;
  playing: boolean;
}) {
  const noteProgress = useViewReport(post, isCurrent);
  const isMuted = isFeedMuted.use();
  const isSaving = savesData.use();
  return (
    <div
      aria-hidden={!isCurrent}
      data-current={isCurrent}
      className="absolute inset-x-0 h-full"
      style={{ top: `${place * 100}%` }}
    >
      {post.media && (
        <ClipPlayer
          clip={post.media}
          label={t("Clip by {name}", { name: post.user.displayName })}
          playing={playing && isCurrent}
          isOnScreen={isCurrent}
          muted={isMuted || !isCurrent}
          loadsAhead={!isSaving}
          showsProgress
          onProgress={noteProgress}
          onSoundRefused={() => isFeedMuted.set(true)}
        />
      )}
    </div>
  );
}

interface ReelProps {
  posts: Post[];
  autoplay: Autoplay;
  onNearEnd(): void;
  /** The screen after the last clip. */
  ending: ReactNode;
  ref: Ref<ReelHandle>;
}

export function ClipReel({ posts, autoplay, onNearEnd, ending, ref }: ReelProps) {
  const reel = useReel(posts.length, onNearEnd);
  const { index, centre, move } = reel;
  useImperativeHandle(ref, () => ({ move }));

  const { playing, setPlaying } = autoplay;
  const togglePlaying = useCallback(() => setPlaying(!playing), [playing, setPlaying]);

  function next(): string {
    move(1);
    return index + 1 < posts.length ? t("Next clip.") : t("That was the last clip for now.");
  }
  useControls({ next, setMuted: isFeedMuted.set }, reel.scroller);

  return (
    <Reel
      reel={reel}
      items={posts}
      // A slide follows its clip by one render, so that starting the clip waits for nothing.
      screen={(post) => <Slide post={post} isCurrent={post === posts[centre]} onTap={togglePlaying} />}
      ending={ending}
    >
      {POOL.map((player) => {
        const place =
          [centre - 1, centre, centre + 1].find((near) => (near + POOL.length) % POOL.length === player) ??
          centre;
        const post = posts[place];
        return (
          post && (
            <PooledPlayer
              key={player}
              post={post}
              place={place}
              isCurrent={place === index}
              playing={playing}
            />
          )
        );
      })}
    </Reel>
  );
}
