import { ChevronRight } from "lucide-react";
import { t } from "../../../../contract/words.ts";
import { NEW_TOURNAMENT_PATH, TOURNAMENTS_PATH } from "../../../lib/paths.ts";
import { ButtonLink } from "../../../ui/Button.tsx";
import { Section } from "../../../ui/Section.tsx";
import { Loaded, Skeleton } from "../../../ui/States.tsx";
import { useTournamentList } from "../queries.ts";
import { CARD_GRID, CARD_SHAPE, TournamentCard } from "./TournamentCard.tsx";

const SHOWN = 3;

function Invitation() {
  return (
    <div
      className={`flex flex-col items-center justify-center gap-3 bg-surface px-6 text-center ${CARD_SHAPE}`}
    >
      <p className="text-lg text-muted">
        {t("Run a knockout, a league or a whole championship of your own.")}
      </p>
      <ButtonLink to={NEW_TOURNAMENT_PATH} variant="outline" small>
        {t("Host a tournament")}
      </ButtonLink>
    </div>
  );
}

/** The first few tournaments, for other pages. A narrow screen has room for one. */
export function TournamentShelf() {
  const list = useTournamentList(SHOWN);
  const all = (
    <ButtonLink to={TOURNAMENTS_PATH} variant="soft" small>
      {t("All tournaments")} <ChevronRight />
    </ButtonLink>
  );
  return (
    <Section title={t("Tournaments")} action={all}>
      <div className={`${CARD_GRID} max-md:*:not-first:hidden max-xl:*:nth-3:hidden`}>
        <Loaded query={list} skeleton={<Skeleton className={CARD_SHAPE} />}>
          {(tournaments) => (
            <>
              {tournaments.map((tournament) => (
                <TournamentCard key={tournament.id} tournament={tournament} />
              ))}
              {tournaments.length < SHOWN && <Invitation />}
            </>
          )}
        </Loaded>
      </div>
    </Section>
  );
}
