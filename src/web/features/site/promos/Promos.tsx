import { useQuery } from "@tanstack/react-query";
import { clsx } from "clsx";
import { Play } from "lucide-react";
import { Link } from "react-router";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import type { Promo } from "../../../../contract/api/site-promos.ts";
import { clipOf } from "../../../../contract/battle-clips.ts";
import { SITE_LIMITS } from "../../../../contract/site.ts";
import { t } from "../../../../contract/words.ts";
import { formatCompact } from "../../../lib/format.ts";
import type { Visit } from "../../../lib/loader.ts";
import { useCrown } from "../../../lib/look.ts";
import { newBattlePath } from "../../../lib/paths.ts";
import { apiQuery } from "../../../lib/queries.ts";
import { ClipPlayer } from "../../../player/ClipPlayer.tsx";
import { Badge } from "../../../ui/Badge.tsx";
import { ButtonLink, buttonClass } from "../../../ui/Button.tsx";
import { Carousel } from "../../../ui/Carousel.tsx";
import { Loaded, Skeleton } from "../../../ui/States.tsx";
import { Sticker } from "../../../ui/Sticker.tsx";
import { useArena } from "../../arenas/index.ts";
import { pathInArena, StatusBadge, useFreshLists } from "../../battles/index.ts";

const HEIGHT = "h-29 sm:h-44 lg:h-50";
const LONG_TITLE = 30;

type Slide = Omit<Promo, "isShown">;

const slideOf = (battle: Battle): Slide => ({
  id: battle.id,
  title: battle.title,
  link: pathInArena(battle),
  battle,
  clip: null,
});

function BattleFacts({ battle }: { battle: Battle }) {
  const arena = useArena(battle.arena);
  return (
    <p className="flex max-w-full items-center gap-2.5 text-sm font-semibold text-muted">
      <StatusBadge battle={battle} />
      <span className="truncate">
        <span className="max-sm:hidden">{arena.name} · </span>
        {t("{shortCount} {count, plural, one {vote} other {votes}}", {
          shortCount: formatCompact(battle.totalVotes),
          count: battle.totalVotes,
        })}
      </span>
    </p>
  );
}

function PromoSlide({ slide, playing }: { slide: Slide; playing: boolean }) {
  const { title, link, battle } = slide;
  const clip = battle ? clipOf(battle, battle.entries[0]) : slide.clip;
  return (
    <Link
      to={battle ? pathInArena(battle) : link}
      rel="noreferrer"
      className="@container relative flex h-full rounded-card -outline-offset-4"
    >
      <div className="flex w-[55%] lg:w-[61%] flex-col items-start gap-1.5 ps-3.5 pt-3 sm:gap-2.5 lg:ps-7 lg:pt-5">
        {battle ? <BattleFacts battle={battle} /> : <Badge>{t("Featured")}</Badge>}
        <h2
          dir="auto"
          className={clsx(
            "display max-w-full pr-1 wrap-anywhere",
            title.length > LONG_TITLE
              ? "line-clamp-3 pr-4 text-[clamp(0.9375rem,4cqw,1.625rem)]"
              : "line-clamp-2 text-[clamp(1.125rem,6cqw,2.5rem)]",
          )}
        >
          {title}
        </h2>
        <span className={buttonClass({ small: true, className: "absolute! bottom-4 max-xl:hidden" })}>
          <Play className="fill-current" /> {battle ? t("Watch now") : t("Take a look")}
        </span>
      </div>
      <div className="banner-crop absolute inset-y-0 right-0 w-[48%] lg:w-[40%] animate-appear [clip-path:polygon(10%_0,100%_0,100%_100%,0_100%)]">
        {clip && (
          <ClipPlayer clip={clip} label={t("A clip from {title}", { title })} playing={playing} crop />
        )}
      </div>
    </Link>
  );
}

function Welcome() {
  const crown = useCrown();
  return (
    <div className="stage flex items-center justify-between gap-4 rounded-card p-5 lg:p-8">
      <div className="flex min-w-0 flex-col items-start gap-3">
        <h2 className="display text-d2 lg:text-d3">
          {crown ? t("Two clips. At stake: {crown}.", { crown: crown.one }) : t("Two clips. One crown.")}
        </h2>
        <p className="text-lg text-muted">{t("No battle is live yet. Start one and share its link.")}</p>
        <ButtonLink to={newBattlePath()}>{t("Start Your Battle")}</ButtonLink>
      </div>
      <Sticker name="trophy" className="w-20 lg:w-40" />
    </div>
  );
}

const skeleton = <Skeleton className={`${HEIGHT} rounded-card`} />;

function Slides({ slides }: { slides: Slide[] }) {
  return (
    <Carousel label={t("On now")} slides={slides} withArrows className={HEIGHT}>
      {(slide, playing) => <PromoSlide slide={slide} playing={playing} />}
    </Carousel>
  );
}

const promosQuery = apiQuery("GET /api/promos");
const liveQuery = apiQuery("GET /api/battles", { query: { status: "live", limit: SITE_LIMITS.promos } });

export async function loadPromos({ queries }: Visit) {
  const promos = await queries.fetchQuery(promosQuery);
  if (promos.length === 0) await queries.prefetchQuery(liveQuery);
}

function LiveBattles() {
  const battles = useQuery(liveQuery);
  return (
    <Loaded query={battles} skeleton={skeleton} empty={<Welcome />}>
      {(live) => <Slides slides={live.map(slideOf)} />}
    </Loaded>
  );
}

/** The admins' promos or, while there are none, the featured live battles. */
export function Promos() {
  const promos = useQuery(promosQuery);
  useFreshLists();
  return (
    <Loaded query={promos} skeleton={skeleton} empty={<LiveBattles />}>
      {(slides) => <Slides slides={slides} />}
    </Loaded>
  );
}
