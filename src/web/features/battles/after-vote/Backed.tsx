import { useQuery } from "@tanstack/react-query";
import { clsx } from "clsx";
import { Bell, Share2 } from "lucide-react";
import type { ReactNode } from "react";
import type { Battle, Entry } from "../../../../contract/api/battle-shapes.ts";
import { t } from "../../../../contract/words.ts";
import { battlePath } from "../../../lib/paths.ts";
import { apiQuery } from "../../../lib/queries.ts";
import { useNow } from "../../../lib/site-clock.ts";
import { Button } from "../../../ui/Button.tsx";
import { useMe, whenSignedIn } from "../../accounts/index.ts";
import { ShareMenu } from "../../messages/index.ts";
import { FollowButton } from "../../social/index.ts";
import { NextBattleButton } from "../parts/NextBattleButton.tsx";
import { backedText } from "../wording.ts";
import { whatNext } from "./what-next.ts";

function FollowCreator({ entry }: { entry: Entry }) {
  const isSignedIn = Boolean(useMe());
  const profile = useQuery({
    ...apiQuery("GET /api/users/:id", { params: { id: entry.userId } }),
    enabled: isSignedIn,
  });
  // A block hides the profile, and leaves nobody to follow.
  if (profile.error) return null;
  const user = profile.data ?? { id: entry.userId, displayName: entry.displayName, isFollowing: false };
  return <FollowButton user={user} variant="outline" />;
}

export interface BackedProps {
  battle: Battle;
  entry: Entry;
  /** In a feed, where the next battle is a swipe away. */
  onNext?(): void;
  /** Follows the headline. */
  note?: ReactNode;
}

export function Backed({ battle, entry, onNext, note }: BackedProps) {
  const now = useNow(60_000);
  const isGuest = useMe() === null;
  return (
    <div className="flex animate-appear flex-wrap items-center justify-center gap-x-6 gap-y-2.5">
      <div className="text-center">
        <p className="text-lg wrap-anywhere">
          <strong>{backedText(battle, entry)}</strong>{" "}
          <span className="inline-block">{whatNext(battle, now)}</span>
        </p>
        {note && <p className={clsx("text-sm text-muted short:sr-only", isGuest && "sr-only")}>{note}</p>}
        {isGuest && (
          <button
            type="button"
            onClick={() =>
              whenSignedIn(t("Join, and we'll tell you who won. Your vote comes with you."), () => {})
            }
            className="inline-flex min-h-7 items-center gap-1.5 rounded-badge font-bold text-link underline underline-offset-2"
          >
            <Bell /> {t("Join to be told the result")}
          </button>
        )}
      </div>
      <div className="flex max-w-md min-w-0 grow basis-80 gap-2 *:px-3.5 *:last:min-w-0 *:last:shrink *:last:grow">
        <FollowCreator entry={entry} />
        <ShareMenu
          trigger={
            <Button variant="outline">
              <Share2 /> <span className="translated:max-sm:sr-only">{t("Share")}</span>
            </Button>
          }
          attachment={{ kind: "battle", id: battle.id }}
          title={battle.title}
          path={battlePath(battle)}
        />
        <NextBattleButton after={battle.id} onNext={onNext} />
      </div>
    </div>
  );
}
