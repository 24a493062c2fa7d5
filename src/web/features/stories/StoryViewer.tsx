import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { Story } from "../../../contract/api/stories.ts";
import { t } from "../../../contract/words.ts";
import { useControls } from "../../lib/controls.ts";
import { useReducedMotion } from "../../lib/media-query.ts";
import { useAutoplay } from "../../ui/autoplay.tsx";
import { FullScreen } from "../../ui/FullScreen.tsx";
import { useMe } from "../accounts/index.ts";
import { reportRequest } from "../moderation/index.ts";
import { DeleteStoryDialog, OwnerBar, type OwnerDialog, ViewersDialog } from "./owner.tsx";
import { markSeen } from "./reels.ts";
import { StoryHeader, storiesMuted } from "./StoryHeader.tsx";
import { StoryMedia } from "./StoryMedia.tsx";
import { TapZones } from "./TapZones.tsx";

interface StoryViewerProps {
  stories: Story[];
  startId: number;
  onClose(): void;
}

/** Keeps the order that it opened with, though seen stories move back. Any that end meanwhile are skipped. */
function usePlaylist(stories: Story[], startId: number) {
  const [order] = useState(() => stories.map(({ id }) => id));
  const [place, setPlace] = useState(order.indexOf(startId));
  const playlist = order.flatMap((id) => stories.find((story) => story.id === id) ?? []);
  const index = playlist.findIndex(({ id }) => order.indexOf(id) >= place);
  const story = playlist[index];

  function step(by: 1 | -1): void {
    const target = playlist[Math.max(0, index + by)];
    setPlace(target ? order.indexOf(target.id) : order.length);
  }
  return {
    story,
    reel: playlist.filter(({ userId }) => userId === story?.userId),
    isFirst: index === 0,
    step,
  };
}

export function StoryViewer({ stories, startId, onClose }: StoryViewerProps) {
  const me = useMe();
  const { story, reel, isFirst, step } = usePlaylist(stories, startId);
  const isCalm = useReducedMotion();
  const { playing, setPlaying } = useAutoplay();
  const [isHeld, setHeld] = useState(false);
  const [dialog, setDialog] = useState<{ name: OwnerDialog; storyId: number } | null>(null);
  const isReporting = reportRequest.use() !== null;
  const stage = useRef<HTMLDivElement>(null);
  const bar = useRef<HTMLDivElement>(null);

  function next(): string {
    step(1);
    return t("Moving on.");
  }
  useControls({ next, setMuted: storiesMuted.set }, stage);

  const unseenId = story && !story.isSeen ? story.id : null;
  const isGuest = me === null;
  useEffect(() => {
    if (unseenId) markSeen(unseenId, isGuest);
  }, [unseenId, isGuest]);

  // Once only, since closing goes back in the history.
  const close = useEffectEvent(onClose);
  const isOver = !story;
  useEffect(() => {
    if (isOver) close();
  }, [isOver]);
  if (!story) return null;

  const openDialog = dialog?.storyId === story.id ? dialog.name : null;

  const title = t("{name}'s story, {place} of {count}", {
    name: story.user.displayName,
    place: reel.indexOf(story) + 1,
    count: reel.length,
  });
  const keys = {
    ArrowRight: () => step(1),
    ArrowLeft: () => step(-1),
    m: () => storiesMuted.set(!storiesMuted.get()),
    " ": () => setPlaying(!playing),
  };

  return (
    <FullScreen ref={stage} title={title} keys={keys} onClose={onClose} className="sm:py-4">
      <div className="flex w-full flex-col sm:w-[max(22rem,(100dvh-11rem)*9/16)]">
        <StoryHeader
          story={story}
          reel={reel}
          bar={bar}
          isPaused={!playing}
          onPause={(isPaused) => setPlaying(!isPaused)}
          onClose={onClose}
        />
        <div className="relative min-h-0 flex-1">
          <StoryMedia
            key={`${story.id}:${story.media.status}`}
            media={story.media}
            bar={bar}
            playing={playing && !isHeld && !openDialog && !isReporting}
            onEnd={() => (isCalm ? setPlaying(false) : step(1))}
          />
          <TapZones isFirst={isFirst} onStep={step} onHold={setHeld} />
        </div>
        <footer className="flex min-h-18 flex-col justify-center gap-2 px-3 pt-2 pb-[max(0.5rem,env(safe-area-inset-bottom))] sm:px-0">
          {story.caption && <p className="user-text text-center text-lg font-semibold">{story.caption}</p>}
          {story.userId === me?.id && (
            <OwnerBar story={story} onOpen={(name) => setDialog({ name, storyId: story.id })} />
          )}
        </footer>
      </div>

      {openDialog === "viewers" && <ViewersDialog story={story} onClose={() => setDialog(null)} />}
      {openDialog === "delete" && <DeleteStoryDialog story={story} onClose={() => setDialog(null)} />}
    </FullScreen>
  );
}
