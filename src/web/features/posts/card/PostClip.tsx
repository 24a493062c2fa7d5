import { useEffect, useId, useRef } from "react";
import type { Media } from "../../../../contract/api/media.ts";
import type { Post } from "../../../../contract/api/posts.ts";
import { t } from "../../../../contract/words.ts";
import { useControls } from "../../../lib/controls.ts";
import { useInView } from "../../../lib/in-view.ts";
import { createStore } from "../../../lib/store.ts";
import { CARD_VOLUME, ClipPlayer } from "../../../player/ClipPlayer.tsx";
import { autoplayChoice, isFeedMuted, SoundButton, useFeedAutoplay } from "../../../player/feed-playback.tsx";
import { PauseButton, useAutoplay } from "../../../ui/autoplay.tsx";
import { useIsUnderCover } from "../../../ui/cover.tsx";
import { useOverlay } from "../overlay.ts";

const MOSTLY_VISIBLE = { threshold: 0.6 };

/** Of the clips that are well on screen, the last to arrive plays. So only one ever does. */
const onScreen = createStore<string[]>([]);

function useHasTurn(isVisible: boolean) {
  const name = useId();
  const take = () => onScreen.set([...onScreen.get().filter((other) => other !== name), name]);
  useEffect(() => {
    if (!isVisible) return;
    onScreen.set([...onScreen.get(), name]);
    return () => onScreen.set(onScreen.get().filter((other) => other !== name));
  }, [isVisible, name]);
  return { hasTurn: onScreen.use().at(-1) === name, take };
}

interface PostClipProps {
  post: Post;
  clip: Media;
  crop: boolean;
  onProgress(share: number): void;
}

export function PostClip({ post, clip, crop, onProgress }: PostClipProps) {
  const frame = useRef<HTMLDivElement>(null);
  const { open } = useOverlay();
  const isCovered = useIsUnderCover();
  const { hasTurn, take } = useHasTurn(useInView(frame, MOSTLY_VISIBLE) && !isCovered);
  const autoplay = useAutoplay(useFeedAutoplay());
  const playing = hasTurn && autoplay.playing;
  useControls({ setMuted: isFeedMuted.set }, frame);

  function setPlaying(wanted: boolean) {
    autoplay.setPlaying(wanted);
    if (wanted) take();
  }

  return (
    <div ref={frame} className="stage relative size-full **:object-[50%_42%]">
      <ClipPlayer
        clip={clip}
        label={t("Clip by {name}", { name: post.user.displayName })}
        playing={playing}
        muted={isFeedMuted.use()}
        volume={CARD_VOLUME}
        crop={crop}
        startsEarly
        autoplayKey={autoplayChoice.key}
        showsProgress
        onProgress={onProgress}
        onSoundRefused={() => isFeedMuted.set(true)}
      />
      <button
        type="button"
        aria-label={t("Watch full screen")}
        className="absolute inset-0 rounded-[inherit] -outline-offset-4"
        onClick={() => open("viewer", post)}
      />
      <div className="absolute right-2.5 bottom-6 flex gap-2">
        <PauseButton autoplay={{ playing, setPlaying }} variant="scrim" small />
        <SoundButton small />
      </div>
    </div>
  );
}
