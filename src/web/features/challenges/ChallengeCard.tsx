import { Clock } from "lucide-react";
import { Link } from "react-router";
import type { Challenge } from "../../../contract/api/challenges.ts";
import { CHALLENGE_PAGES } from "../../../contract/challenges.ts";
import { formatCredits } from "../../../contract/credits.ts";
import { plural } from "../../lib/format.ts";
import { useNow } from "../../lib/site-clock.ts";
import { Badge } from "../../ui/Badge.tsx";
import { ArenaArt } from "../arena/ArenaArt.tsx";
import { arenaPath } from "../arena/paths.ts";
import { JoinButton } from "./JoinButton.tsx";
import { challengeTiming } from "./wording.ts";

function challengePath({ arena }: Challenge): string {
  return (
    Object.entries(CHALLENGE_PAGES).find(([, pageArena]) => pageArena === arena)?.[0] ?? arenaPath(arena)
  );
}

/** A row in a narrow container, and a picture card in a wider one. */
export function ChallengeCard({ challenge }: { challenge: Challenge }) {
  const { title, arena, difficulty, participants, prize, prizesLeft } = challenge;
  const timing = challengeTiming(challenge, useNow(30_000));
  return (
    <article className="relative flex min-w-0 gap-2.5 rounded-thumb @max-lg:items-center @max-lg:bg-surface @max-lg:p-2 @lg:flex-col">
      <div className="relative shrink-0">
        <ArenaArt arena={arena} className="size-16 rounded-thumb @lg:aspect-[2/1] @lg:h-auto @lg:w-full" />
        <div className="absolute top-2 left-2 @max-lg:hidden">
          <Badge tone="scrim">
            <Clock /> {timing}
          </Badge>
        </div>
      </div>
      <div className="flex min-w-0 flex-1 items-center justify-between gap-2">
        <div className="min-w-0 text-sm text-muted">
          <h3 className="truncate text-base font-bold text-fore">
            <Link
              to={challengePath(challenge)}
              className="-outline-offset-2 after:absolute after:inset-0 hover:underline"
            >
              <bdi>{title}</bdi>
            </Link>
          </h3>
          <p>
            <span className="capitalize">{difficulty}</span> · {plural(participants, "participant")}
          </p>
          <p>
            {prizesLeft > 0 ? formatCredits(prize) : "For the crown"}
            <span className="@lg:hidden">
              {" "}
              · <span className="whitespace-nowrap">{timing}</span>
            </span>
          </p>
        </div>
        <JoinButton challenge={challenge} small>
          Join<span className="sr-only"> {title}</span>
        </JoinButton>
      </div>
    </article>
  );
}
