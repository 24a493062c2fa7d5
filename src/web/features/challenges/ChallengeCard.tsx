import { clsx } from "clsx";
import { Clock } from "lucide-react";
import { Link } from "react-router";
import type { Challenge } from "../../../contract/api/challenges.ts";
import { challengePath } from "../../../contract/challenges.ts";
import { formatCredits } from "../../../contract/credits.ts";
import { t } from "../../../contract/words.ts";
import { useCrown } from "../../lib/look.ts";
import { useNow } from "../../lib/site-clock.ts";
import { Badge } from "../../ui/Badge.tsx";
import { ArenaArt, useArenaOf } from "../arenas/index.ts";
import { JoinButton } from "./JoinButton.tsx";
import { challengeTiming, DIFFICULTY_LABELS } from "./wording.ts";

/** A row in a narrow container, and a picture card in a wider one. A `brief` row has two lines. */
export function ChallengeCard({ challenge, brief }: { challenge: Challenge; brief?: boolean }) {
  const crown = useCrown();
  const arenaOf = useArenaOf();
  const { title, arena, difficulty, participants, prize, prizesLeft } = challenge;
  const timing = challengeTiming(challenge, useNow(30_000));
  return (
    <article className="relative flex min-w-0 gap-2.5 rounded-thumb @max-lg:items-center @max-lg:bg-surface @max-lg:p-2 @lg:flex-col">
      <div className="relative shrink-0">
        <ArenaArt
          arena={arenaOf(arena)}
          className="size-11 rounded-[10px] @lg:rounded-thumb @lg:aspect-video @lg:h-auto @lg:w-full"
        />
        <div className="absolute bottom-1.5 left-1.5 @max-lg:hidden">
          <Badge tone="scrim">
            <Clock /> {timing}
          </Badge>
        </div>
      </div>
      <div className="grid min-w-0 flex-1 grid-cols-[minmax(0,1fr)_auto] content-start items-center gap-x-2 text-sm text-muted">
        <div>
          <h3 dir="auto" className="truncate text-base font-bold text-fore">
            <Link
              to={challengePath(challenge.id)}
              className="-outline-offset-2 after:absolute after:inset-0 hover:underline"
            >
              {title}
            </Link>
          </h3>
          <p className="truncate @max-lg:text-xs">
            {prizesLeft > 0 ? formatCredits(prize) : (crown?.one ?? t("For the crown"))}
            <span className="@lg:hidden"> · {timing}</span>
          </p>
        </div>
        <JoinButton challenge={challenge} small>
          {t("Join")}
          <span className="sr-only"> {title}</span>
        </JoinButton>
        <p className={clsx("col-span-2 truncate", brief && "@max-lg:hidden")}>
          {DIFFICULTY_LABELS[difficulty]} ·{" "}
          {t("{participants, plural, one {# participant} other {# participants}}", { participants })}
        </p>
      </div>
    </article>
  );
}
