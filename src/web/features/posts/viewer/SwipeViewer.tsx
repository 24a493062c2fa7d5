import { ChevronDown, ChevronUp, X } from "lucide-react";
import { useRef, useState } from "react";
import type { Post } from "../../../../contract/api/posts.ts";
import { t } from "../../../../contract/words.ts";
import { reasonOf } from "../../../lib/api.ts";
import { hiddenPosts } from "../../../lib/post-cache.ts";
import { FeedSettings, isFeedMuted, SoundButton, useFeedAutoplay } from "../../../player/feed-playback.tsx";
import { PauseButton, useAutoplay } from "../../../ui/autoplay.tsx";
import { Button, IconButton } from "../../../ui/Button.tsx";
import { Chips } from "../../../ui/Choice.tsx";
import { FullScreen } from "../../../ui/FullScreen.tsx";
import { EmptyState, ErrorPanel, Skeleton } from "../../../ui/States.tsx";
import { FEED_LABELS, type FeedName, useFeed } from "../use-feed.ts";
import { ClipReel, type ReelHandle } from "./ClipReel.tsx";

const TABS = (["following", "for-you"] as const).map((value) => ({ value, label: FEED_LABELS[value] }));

function Ending({ list, onClose }: { list: ReturnType<typeof useFeed>["list"]; onClose(): void }) {
  if (list.isFetching) return <Skeleton className="size-full rounded-card" />;
  if (list.error)
    return (
      <ErrorPanel message={reasonOf(list.error)} onRetry={list.data ? list.fetchNextPage : list.refetch} />
    );
  return (
    <EmptyState
      sticker="party-popper"
      title={t("You're all caught up")}
      text={t("There are no more clips here for now.")}
    >
      <Button onClick={onClose}>{t("Back")}</Button>
    </EmptyState>
  );
}

/** Full screen, starting from one clip and going on through For You or Following. */
export function SwipeViewer({ opened, onClose }: { opened: Post; onClose(): void }) {
  const content = useRef<HTMLDivElement>(null);
  const reel = useRef<ReelHandle>(null);
  const [feed, setFeed] = useState<FeedName>("for-you");
  const { list } = useFeed({ feed, mediaType: "video" }, 0);
  const hidden = hiddenPosts.use();
  const autoplay = useAutoplay(useFeedAutoplay());

  const rest = list.data ?? [];
  const posts = (feed === "for-you" ? [opened, ...rest.filter(({ id }) => id !== opened.id)] : rest).filter(
    ({ id }) => !hidden[id],
  );

  const move = (by: number) => reel.current?.move(by);

  const keys = {
    ArrowDown: () => move(1),
    ArrowUp: () => move(-1),
    m: () => isFeedMuted.set(!isFeedMuted.get()),
    " ": () => autoplay.setPlaying(!autoplay.playing),
  };

  return (
    <FullScreen
      ref={content}
      title={t("Clips. Swipe, scroll or use the arrow keys to move on.")}
      keys={keys}
      onClose={onClose}
    >
      <div className="relative h-full w-full max-w-[max(26rem,62dvh)]">
        <div className="absolute inset-x-3 top-3 z-20 flex items-start justify-between gap-2">
          <IconButton icon={X} label={t("Close")} variant="scrim" onClick={onClose} />
          <Chips
            label={t("Feed")}
            value={feed}
            options={TABS}
            onChange={setFeed}
            className="rounded-full bg-ink/90 p-0.5"
          />
          <div className="flex flex-col items-center gap-2">
            <SoundButton />
            <PauseButton autoplay={autoplay} variant="scrim" small />
            <FeedSettings />
          </div>
        </div>
        <ClipReel
          key={feed}
          ref={reel}
          posts={posts}
          autoplay={autoplay}
          onNearEnd={() => list.hasNextPage && list.fetchNextPage({ cancelRefetch: false })}
          ending={<Ending list={list} onClose={onClose} />}
        />
        <div className="-translate-y-1/2 absolute top-1/2 left-full ms-5 flex flex-col gap-3 max-md:hidden">
          <IconButton icon={ChevronUp} label={t("Previous clip")} onClick={() => move(-1)} />
          <IconButton icon={ChevronDown} label={t("Next clip")} onClick={() => move(1)} />
        </div>
      </div>
    </FullScreen>
  );
}
