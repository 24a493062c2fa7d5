// A column of clips that snaps. However long it gets, three players take turns: previous, current and next.
import { type ReactNode, type Ref, useDeferredValue, useImperativeHandle, useRef, useState } from "react";
import type { Post } from "../../../../contract/api/posts.ts";
import { t } from "../../../../contract/words.ts";
import { useControls } from "../../../lib/controls.ts";
import { ClipPlayer } from "../../../player/ClipPlayer.tsx";
import { isFeedMuted } from "../../../player/feed-playback.tsx";
import { savesData } from "../../../player/preferences.ts";
import type { Autoplay } from "../../../ui/autoplay.tsx";
import { useViewReport } from "../use-view-report.ts";
import { Slide } from "./Slide.tsx";

const POOL = [0, 1, 2];
/** More is fetched when this few are left. */
const FETCH_AHEAD = 3;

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

export function Reel({ posts, autoplay, onNearEnd, ending, ref }: ReelProps) {
  const scroller = useRef<HTMLDivElement>(null);
  const [index, setIndex] = useState(0);
  // The next clip starts first. The one after it is made ready in a render of its own, which can wait.
  const settled = useDeferredValue(index);
  const centre = Math.abs(index - settled) <= 1 ? settled : index;
  const isNear = (place: number) => Math.abs(place - centre) <= 1;

  function move(by: number) {
    const { current } = scroller;
    // At once, not smoothly, so that quick presses each move a whole clip.
    current?.scrollTo({
      top: (Math.round(current.scrollTop / current.clientHeight) + by) * current.clientHeight,
    });
    // The scroll event would come a frame later.
    if (current) onScroll(current);
  }
  useImperativeHandle(ref, () => ({ move }));

  function next(): string {
    move(1);
    return index + 1 < posts.length ? t("Next clip.") : t("That was the last clip for now.");
  }
  useControls({ next, setMuted: isFeedMuted.set }, scroller);

  function onScroll({ scrollTop, clientHeight }: HTMLElement) {
    const current = Math.round(scrollTop / clientHeight);
    if (current === index) return;
    setIndex(current);
    if (posts.length - current <= FETCH_AHEAD) onNearEnd();
  }

  return (
    <div
      ref={scroller}
      onScroll={({ currentTarget }) => onScroll(currentTarget)}
      className="no-scrollbar relative h-full snap-y snap-mandatory overflow-y-auto overscroll-contain"
    >
      {posts.map((post, place) => (
        <div key={post.id} className="relative h-full snap-start snap-always">
          {isNear(place) && (
            <Slide
              post={post}
              isCurrent={place === index}
              onTap={() => autoplay.setPlaying(!autoplay.playing)}
            />
          )}
        </div>
      ))}
      {/* Keyed, or a browser that had snapped to it would follow it down past the clips that then arrive. */}
      <div
        key={posts.length}
        inert={index < posts.length}
        className="grid h-full snap-start place-items-center p-4"
      >
        {ending}
      </div>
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
              playing={autoplay.playing}
            />
          )
        );
      })}
    </div>
  );
}
