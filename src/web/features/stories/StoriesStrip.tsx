import { clsx } from "clsx";
import { Plus, UserRound } from "lucide-react";
import type { ReactNode } from "react";
import { t } from "../../../contract/words.ts";
import { useHistoryLayer } from "../../lib/history-layer.ts";
import { lazyNamed } from "../../lib/lazy.tsx";
import { useOpenAcrossReload } from "../../lib/open-across-reload.ts";
import { Avatar } from "../../ui/Person.tsx";
import { Loaded, Skeletons } from "../../ui/States.tsx";
import { useMe, whenSignedIn } from "../accounts/index.ts";
import { type Reel, toReels, useStories } from "./reels.ts";

const NewStoryDialog = lazyNamed("NewStoryDialog", () => import("./NewStoryDialog.tsx"));
const StoryViewer = lazyNamed("StoryViewer", () => import("./StoryViewer.tsx"));

const AVATAR_SIZE = 54;
const ICON_DISC = "grid size-13.5 place-items-center rounded-full bg-surface text-xl text-muted";
const PLUS =
  "absolute top-10 right-0 grid size-6.5 place-items-center rounded-full border-2 border-back bg-fore text-xs text-back";
/** Heart and Fire, meeting in the slash. */
const LIT_RING =
  "bg-[linear-gradient(98deg,var(--color-heart)_48%,transparent_48%_52%,var(--color-fire)_52%)]";

interface BubbleProps {
  name: string;
  label: string;
  /** With none, it has no ring. */
  reel?: Reel;
  onClick(): void;
  children: ReactNode;
}

function Bubble({ name, label, reel, onClick, children }: BubbleProps) {
  return (
    <button
      type="button"
      aria-label={label}
      onClick={onClick}
      className="flex w-17 shrink-0 flex-col items-center gap-1 rounded-thumb -outline-offset-2 transition active:scale-95"
    >
      <span className={clsx("rounded-full p-[3px]", reel && (reel.isSeen ? "bg-outline/40" : LIT_RING))}>
        <span className="block rounded-full bg-back p-0.5">{children}</span>
      </span>
      <bdi className={clsx("max-w-full truncate text-xs font-semibold", !reel && "text-muted")}>{name}</bdi>
    </button>
  );
}

function YourStory({ reel, onOpen, onAdd }: { reel?: Reel; onOpen(id: number): void; onAdd(): void }) {
  const me = useMe();
  return (
    <div className="relative me-1.5 shrink-0">
      <Bubble
        name={t("Your story")}
        label={reel ? t("Your story") : t("Add a story")}
        reel={reel}
        onClick={reel ? () => onOpen(reel.startId) : onAdd}
      >
        {me ? (
          <Avatar person={me} size={AVATAR_SIZE} />
        ) : (
          <span className={ICON_DISC}>
            <UserRound />
          </span>
        )}
      </Bubble>
      {reel ? (
        <button
          type="button"
          aria-label={t("Add a story")}
          data-tip={t("Add a story")}
          onClick={onAdd}
          // It takes taps away from the bubble's middle, which opens the story.
          className={`${PLUS} after:absolute after:-top-0.5 after:-left-1 after:size-11`}
        >
          <Plus strokeWidth={3} />
        </button>
      ) : (
        <span className={`${PLUS} pointer-events-none`}>
          <Plus strokeWidth={3} />
        </span>
      )}
    </div>
  );
}

/** For a row that scrolls sideways. */
export function StoriesStrip() {
  const me = useMe();
  const stories = useStories();
  const { value: startId, open, close } = useHistoryLayer<number>("story");
  const [isAdding, setAdding] = useOpenAcrossReload("story");
  const reels = toReels(stories.data ?? []);

  const toBubble = (reel: Reel) => (
    <Bubble
      key={reel.user.id}
      name={reel.user.displayName.split(" ")[0] ?? reel.user.username}
      label={
        reel.isSeen
          ? t("{name}'s story, seen", { name: reel.user.displayName })
          : t("{name}'s story, new", { name: reel.user.displayName })
      }
      reel={reel}
      onClick={() => open(reel.startId)}
    >
      <Avatar person={reel.user} size={AVATAR_SIZE} />
    </Bubble>
  );

  return (
    <section aria-label={t("Stories")} className="flex items-start gap-1 lg:gap-2">
      <YourStory
        reel={reels.find(({ user }) => user.id === me?.id)}
        onOpen={open}
        onAdd={() => whenSignedIn(t("Join to share a story."), () => setAdding(true))}
      />
      <Loaded
        query={stories}
        skeleton={<Skeletons count={9} className="mx-0.5 size-16 shrink-0 rounded-full" />}
        empty={
          <p className="self-center ps-2 text-muted">
            {t("No stories yet. Share a photo or video for a day.")}
          </p>
        }
      >
        {() => reels.filter(({ user }) => user.id !== me?.id).map(toBubble)}
      </Loaded>
      {startId !== null && stories.data && (
        <StoryViewer stories={stories.data} startId={startId} onClose={close} />
      )}
      {isAdding && <NewStoryDialog onClose={() => setAdding(false)} />}
    </section>
  );
}
