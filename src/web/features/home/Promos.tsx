import { useQuery } from "@tanstack/react-query";
import { Play } from "lucide-react";
import { Link } from "react-router";
import type { Battle } from "../../../contract/api/battle-shapes.ts";
import { ARENAS } from "../../../contract/arenas.ts";
import { formatCompact } from "../../lib/format.ts";
import { apiQuery } from "../../lib/queries.ts";
import { ClipPlayer } from "../../player/ClipPlayer.tsx";
import { LiveBadge } from "../../ui/Badge.tsx";
import { ButtonLink, buttonClass } from "../../ui/Button.tsx";
import { Carousel } from "../../ui/Carousel.tsx";
import { Loaded, Skeleton } from "../../ui/States.tsx";
import { Sticker } from "../../ui/Sticker.tsx";
import { pathInArena } from "../battles/parts/BattleCard.tsx";
import { newBattlePath } from "../battles/paths.ts";
import { clipOf } from "../battles/sides.ts";

const MAX_PROMOS = 10;
const HEIGHT = "h-38 lg:h-68";

function Promo({ battle, playing }: { battle: Battle; playing: boolean }) {
  const clip = clipOf(battle, battle.entries[0]);
  return (
    <Link to={pathInArena(battle)} className="relative flex h-full rounded-card -outline-offset-4">
      <div className="flex w-[55%] flex-col items-start gap-2 p-3.5 lg:gap-3 lg:p-7">
        <p className="flex max-w-full items-center gap-2.5 text-sm font-semibold text-muted">
          <LiveBadge />
          <span className="truncate">
            <span className="max-sm:hidden">{ARENAS[battle.arena].name} · </span>
            {formatCompact(battle.totalVotes)} votes
          </span>
        </p>
        <h2 className="display line-clamp-2 max-w-full pe-1 text-d1 wrap-anywhere lg:text-d3">
          <bdi>{battle.title}</bdi>
        </h2>
        <span className={buttonClass({ small: true, className: "max-lg:hidden" })}>
          <Play className="fill-current" /> Watch now
        </span>
      </div>
      <div className="absolute inset-y-0 right-0 w-[48%] animate-appear **:object-[50%_56%] [clip-path:polygon(10%_0,100%_0,100%_100%,0_100%)] max-sm:bottom-11">
        {clip && <ClipPlayer clip={clip} label={`A clip from ${battle.title}`} playing={playing} crop />}
      </div>
    </Link>
  );
}

function Welcome() {
  return (
    <div className="stage flex items-center justify-between gap-4 rounded-card p-5 lg:p-8">
      <div className="flex flex-col items-start gap-3">
        <h2 className="display text-d2 lg:text-d3">Two clips. One crown.</h2>
        <p className="text-lg text-muted">No battle is live yet. Start one and share its link.</p>
        <ButtonLink to={newBattlePath()}>Start Your Battle</ButtonLink>
      </div>
      <Sticker name="trophy" className="w-20 lg:w-40" />
    </div>
  );
}

/** The featured live battles, one clip from each. */
export function Promos() {
  const battles = useQuery(apiQuery("GET /api/battles", { query: { status: "live", limit: MAX_PROMOS } }));
  return (
    <Loaded query={battles} skeleton={<Skeleton className={`${HEIGHT} rounded-card`} />} empty={<Welcome />}>
      {(slides) => (
        <Carousel label="On now" slides={slides} withArrows className={HEIGHT}>
          {(battle, playing) => <Promo battle={battle} playing={playing} />}
        </Carousel>
      )}
    </Loaded>
  );
}
