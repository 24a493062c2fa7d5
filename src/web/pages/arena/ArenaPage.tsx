import { useQuery } from "@tanstack/react-query";
import { ChevronRight } from "lucide-react";
import { ARENA_IDS } from "../../../contract/arenas.ts";
import { t } from "../../../contract/words.ts";
import { BattleCard, useFreshLists } from "../../features/battles/index.ts";
import { TournamentShelf } from "../../features/tournaments/index.ts";
import { arenaPath } from "../../lib/paths.ts";
import { apiQuery } from "../../lib/queries.ts";
import { useTitle } from "../../lib/title.ts";
import { ButtonLink } from "../../ui/Button.tsx";
import { Section } from "../../ui/Section.tsx";
import { EmptyState, Loaded, Skeletons } from "../../ui/States.tsx";
import { ArenaCard, liveBattleIn } from "./ArenaCard.tsx";
import { ArenaHero } from "./ArenaHero.tsx";
import { Champions } from "./Champions.tsx";

const LIVE_SHOWN = 4;
const liveQuery = apiQuery("GET /api/battles", { query: { status: "live", limit: LIVE_SHOWN } });

function LiveBattles() {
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
      <ButtonLink to={arenaPath("dance")}>{t("Start Your Battle")}</ButtonLink>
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
  const dance = useQuery(liveBattleIn("dance"));
  const live = useQuery(liveQuery);
  useTitle(t("Arena"));
  useFreshLists();
  return (
    <>
      <ArenaHero battle={dance.isPending ? undefined : (dance.data?.[0] ?? live.data?.[0])} />
      <div className="page flex flex-col gap-7 pt-6 pb-10">
        <Section
          title={t("Pick your arena")}
          note={t("{count, plural, one {# category} other {# categories}}", { count: ARENA_IDS.length })}
        >
          <div className="grid grid-cols-2 gap-3 sm:grid-cols-4 xl:grid-cols-8">
            {ARENA_IDS.map((arena) => (
              <ArenaCard key={arena} arena={arena} />
            ))}
          </div>
        </Section>
        <LiveBattles />
        <TournamentShelf />
        <Champions />
      </div>
    </>
  );
}
