import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Link } from "react-router";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import { t } from "../../../../contract/words.ts";
import { Loaded, Skeleton } from "../../../ui/States.tsx";
import { StatusLine } from "../dialog/StatusLine.tsx";
import { VotePanel } from "../dialog/VotePanel.tsx";
import { usePlayback } from "../hearing/use-playback.ts";
import { pathInArena } from "../parts/BattleCard.tsx";
import { ClipPair, hasLandscapeClip } from "../parts/ClipPair.tsx";
import type { useFeatured } from "../queries.ts";
import { useLiveBattle } from "../queries.ts";

/** A wide, dark card that takes votes in place. It stacks when its column is narrow. */
export function FeaturedBattle({ listed }: { listed: Battle }) {
  const battle = useLiveBattle(listed.id, listed).data ?? listed;
  const playback = usePlayback(battle);
  return (
    <section aria-label={t("Featured battle")} className="@container">
      <div className="stage grid overflow-hidden rounded-card @2xl:grid-cols-2 @5xl:grid-cols-[3fr_2fr]">
        <ClipPair
          battle={battle}
          playback={playback}
          className={clsx(
            playback.large ? "min-h-[70svh]" : "min-h-56 @5xl:min-h-96",
            hasLandscapeClip(battle) && !playback.large && "@max-xl:min-h-[112cqw]",
          )}
        />
        <div className="flex min-w-0 flex-col justify-center gap-3 p-3.5 @2xl:p-5 @5xl:gap-4 @5xl:p-8">
          <StatusLine battle={battle} autoplay={playback} />
          <h2 className="display text-d2 wrap-anywhere @5xl:text-d3">
            <Link to={pathInArena(battle)} className="touch-target relative block hover:underline">
              <bdi>{battle.title}</bdi>
            </Link>
          </h2>
          <VotePanel battle={battle} playback={playback} />
        </div>
      </div>
    </section>
  );
}

export function FeaturedSlot({
  featured,
  empty,
}: {
  featured: ReturnType<typeof useFeatured>;
  empty?: ReactNode;
}) {
  if (featured.battle) return <FeaturedBattle listed={featured.battle} />;
  return (
    <Loaded query={featured.query} skeleton={<Skeleton className="h-96 rounded-card" />}>
      {() => empty}
    </Loaded>
  );
}
