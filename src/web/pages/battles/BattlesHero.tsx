import { useQuery } from "@tanstack/react-query";
import { Play } from "lucide-react";
import type { Battle } from "../../../contract/api/battle-shapes.ts";
import { t } from "../../../contract/words.ts";
import { useArena } from "../../features/arenas/index.ts";
import { BattleThumb, pathInArena, StatusBadge, TimeLeft } from "../../features/battles/index.ts";
import { apiQuery } from "../../lib/queries.ts";
import { ButtonLink } from "../../ui/Button.tsx";
import { Carousel } from "../../ui/Carousel.tsx";
import { Loaded, Skeleton } from "../../ui/States.tsx";

const MAX_SLIDES = 9;
const HEIGHT = "h-96";

function Slide({ battle, playing }: { battle: Battle; playing: boolean }) {
  const arena = useArena(battle.arena);
  const [left, right] = battle.entries.map(({ displayName }) => `\u2068${displayName}\u2069`);
  const names = left && right ? t("{left} vs {right}", { left, right }) : (left ?? "");
  return (
    <div className="flex h-full flex-col md:flex-row-reverse">
      <BattleThumb
        battle={battle}
        playing={playing}
        className="flex-1 animate-appear md:[clip-path:polygon(3.4rem_0,100%_0,100%_100%,0_100%)]"
      />
      <div className="flex flex-col items-start justify-center gap-2 px-3.5 pt-3.5 pb-14 md:w-1/2 md:gap-3.5 md:pe-4 lg:ps-8">
        <div className="flex max-w-full items-center gap-2.5">
          <StatusBadge battle={battle} />
          <p className="truncate text-sm font-semibold text-muted">
            {arena.name} ·{" "}
            {battle.liveAt &&
              `${t("{totalVotes, plural, one {# vote} other {# votes}}", { totalVotes: battle.totalVotes })} · `}
            <TimeLeft battle={battle} />
          </p>
        </div>
        <h2
          dir="auto"
          className="display line-clamp-2 max-w-full pr-2 text-d2 wrap-anywhere lg:text-d3 xl:text-d4"
        >
          {battle.title}
        </h2>
        <p className="line-clamp-1 text-lg text-muted wrap-anywhere max-md:hidden">
          {battle.description || names}
        </p>
        <ButtonLink to={pathInArena(battle)} className="max-md:h-9">
          <Play className="fill-current" /> {battle.isActive ? t("Watch now") : t("See the battle")}
        </ButtonLink>
      </div>
    </div>
  );
}

/** It takes no room on a site that has no battles. */
export function BattlesHero() {
  const featured = useQuery(apiQuery("GET /api/battles", { query: { limit: MAX_SLIDES } }));
  return (
    <Loaded query={featured} skeleton={<Skeleton className={`${HEIGHT} rounded-card`} />}>
      {(battles) => (
        <Carousel label={t("Featured battles")} slides={battles} className={HEIGHT}>
          {(battle, playing) => <Slide battle={battle} playing={playing} />}
        </Carousel>
      )}
    </Loaded>
  );
}
