import { Pause, Play, Volume2, VolumeX, X } from "lucide-react";
import type { Ref } from "react";
import { Link } from "react-router";
import type { Story } from "../../../contract/api/stories.ts";
import { t } from "../../../contract/words.ts";
import { profilePath } from "../../lib/paths.ts";
import { createSavedStore } from "../../lib/store.ts";
import { IconButton } from "../../ui/Button.tsx";
import { Avatar, PersonName } from "../../ui/Person.tsx";
import { TimeAgo } from "../../ui/Time.tsx";
import { ReportButton } from "../moderation/index.ts";

export const storiesMuted = createSavedStore("stories-muted", true);

interface StoryHeaderProps {
  story: Story;
  reel: Story[];
  /** Gets the fill of this story's progress bar. */
  bar: Ref<HTMLDivElement>;
  isPaused: boolean;
  onPause(isPaused: boolean): void;
  onClose(): void;
}

export function StoryHeader({ story, reel, bar, isPaused, onPause, onClose }: StoryHeaderProps) {
  const isMuted = storiesMuted.use();
  const place = reel.indexOf(story);
  return (
    <header className="flex flex-col gap-2 px-3 pt-[max(0.5rem,env(safe-area-inset-top))] pb-2 sm:px-0">
      <div aria-hidden className="flex gap-1">
        {reel.map(({ id }, index) => (
          <div key={id} className="h-[3px] flex-1 overflow-hidden rounded-full bg-white/30">
            {index < place && <div className="h-full bg-white" />}
            {index === place && <div ref={bar} className="h-full origin-left scale-x-0 bg-white" />}
          </div>
        ))}
      </div>
      <div className="flex items-center">
        <Link
          to={profilePath(story.user)}
          className="me-auto flex min-w-0 items-center gap-2.5 rounded-thumb"
        >
          <Avatar person={story.user} />
          <span className="flex min-w-0 flex-col">
            <PersonName person={story.user} />
            <span className="truncate text-sm text-muted">
              <TimeAgo time={story.createdAt} />
              {story.privacy === "friends" && ` · ${t("Friends Only")}`}
            </span>
          </span>
        </Link>
        <ReportButton kind="story" id={story.id} authorId={story.userId} label={t("Report this story")} />
        {story.media.kind === "video" && (
          <IconButton
            variant="plain"
            icon={isMuted ? VolumeX : Volume2}
            label={isMuted ? t("Unmute") : t("Mute")}
            onClick={() => storiesMuted.set(!isMuted)}
          />
        )}
        <IconButton
          variant="plain"
          icon={isPaused ? Play : Pause}
          label={isPaused ? t("Play") : t("Pause")}
          onClick={() => onPause(!isPaused)}
        />
        <IconButton variant="plain" icon={X} label={t("Close")} onClick={onClose} />
      </div>
    </header>
  );
}
