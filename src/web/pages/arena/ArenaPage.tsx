import { useQuery } from "@tanstack/react-query";
import { clsx } from "clsx";
import { ChevronRight } from "lucide-react";
import { t } from "../../../contract/words.ts";
import { useOpenArenas } from "../../features/arenas/index.ts";
import { BattleCard, useFreshLists } from "../../features/battles/index.ts";
import { arenaPath, newBattlePath } from "../../lib/paths.ts";
import { apiQuery } from "../../lib/queries.ts";
import { useTitle } from "../../lib/title.ts";
import { ButtonLink } from "../../ui/Button.tsx";
import { ContestTabs } from "../../ui/ContestTabs.tsx";
import { Section } from "../../ui/Section.tsx";
import { EmptyState, Loaded, Skeletons } from "../../ui/States.tsx";
import { ArenaCard, liveBattleIn } from "./ArenaCard.tsx";
import { ArenaHero } from "./ArenaHero.tsx";
import { Champions } from "./Champions.tsx";

const LIVE_SHOWN = 4;
const liveQuery = apiQuery("GET /api/battles", { query: { status: "live", limit: LIVE_SHOWN } });

function LiveBattles() {
  const [first] = useOpenArenas();
  const live = useQuery(liveQuery);
  const count = useQuery(apiQuery("GET /api/battles/stats")).data?.live;
  const all = (
    <ButtonLink to="/battles" variant="soft" small>
      {t("All battles")} <ChevronRight />
    </ButtonLink>
  );
  const empty = (
    <EmptyState
      className="col-span-full"
      sticker="stopwatch"
      title={t("No Live Battles Yet")}
      text={t("Two clips, side by side. The crowd decides.")}
    >
      <ButtonLink to={first ? arenaPath(first.slug) : newBattlePath()}>{t("Start Your Battle")}</ButtonLink>
    </EmptyState>
  );
  return (
    <Section
      title={t("Live Battles")}
      note={count ? t("{count, number} on now", { count }) : undefined}
      action={all}
    >
      <div className="grid grid-cols-1 gap-x-4 gap-y-7 sm:grid-cols-2 xl:grid-cols-4">
        <Loaded
          query={live}
          skeleton={<Skeletons count={LIVE_SHOWN} className="aspect-[4/3] rounded-thumb" />}
          empty={empty}
        >
          {(battles) => battles.map((battle) => <BattleCard key={battle.id} battle={battle} />)}
        </Loaded>
      </div>
    </Section>
  );
}

export function ArenaPage() {
  const arenas = useOpenArenas();
  const inFirst = useQuery(liveBattleIn(arenas[0]?.slug));
  const live = useQuery(liveQuery);
  useTitle(t("Arena"));
  useFreshLists();
  return (
    <>
      <ContestTabs />
      <ArenaHero battle={inFirst.isPending ? undefined : (inFirst.data?.[0] ?? live.data?.[0])} />
      <div className="page flex flex-col gap-7 pt-6 pb-10">
        <Section
          title={t("Pick your arena")}
          note={t("{count, plural, one {# category} other {# categories}}", { count: arenas.length })}
        >
          <div
            className={clsx("grid grid-cols-2 gap-3 sm:grid-cols-4", arenas.length > 4 && "xl:grid-cols-8")}
          >
            {arenas.map((arena) => (
              <ArenaCard key={arena.slug} arena={arena} />
            ))}
          </div>
        </Section>
        <LiveBattles />
        <Champions />
      </div>
    </>
  );
}
