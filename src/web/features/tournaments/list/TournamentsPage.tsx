import { Plus } from "lucide-react";
import { t } from "../../../../contract/words.ts";
import { NEW_TOURNAMENT_PATH } from "../../../lib/paths.ts";
import { useTitle } from "../../../lib/title.ts";
import { ButtonLink } from "../../../ui/Button.tsx";
import { PageHeader } from "../../../ui/PageHeader.tsx";
import { Section } from "../../../ui/Section.tsx";
import { EmptyState, Loaded, ShowMore, Skeletons } from "../../../ui/States.tsx";
import { useTournamentList } from "../queries.ts";
import { hasEnded } from "../wording.ts";
import { CARD_GRID, CARD_SHAPE, TournamentCard } from "./TournamentCard.tsx";

const PAGE_SIZE = 24;

const GROUPS = [
  { title: t("Open and under way"), ended: false },
  { title: t("Finished"), ended: true },
];

export function TournamentsPage() {
  useTitle(t("Tournaments"));
  const list = useTournamentList(PAGE_SIZE);
  const skeleton = (
    <div className={CARD_GRID}>
      <Skeletons count={3} className={CARD_SHAPE} />
    </div>
  );
  const empty = (
    <EmptyState
      as="h2"
      sticker="trophy"
      title={t("No Tournaments Yet")}
      text={t("Invite up to 128 creators. The bracket runs itself, and anyone can check the count.")}
    />
  );

  return (
    <div className="page flex flex-col gap-6 py-4 lg:gap-8 lg:py-7">
      <PageHeader
        title={t("Tournaments")}
        text={t("Every match is a battle. Win yours, and you go through.")}
      >
        <ButtonLink to={NEW_TOURNAMENT_PATH}>
          <Plus /> {t("Host a tournament")}
        </ButtonLink>
      </PageHeader>
      <Loaded query={list} skeleton={skeleton} empty={empty}>
        {(tournaments) =>
          GROUPS.map(({ title, ended }) => {
            const group = tournaments.filter((tournament) => hasEnded(tournament) === ended);
            if (group.length === 0) return null;
            return (
              <Section key={title} title={title}>
                <div className={CARD_GRID}>
                  {group.map((tournament) => (
                    <TournamentCard key={tournament.id} tournament={tournament} />
                  ))}
                </div>
              </Section>
            );
          })
        }
      </Loaded>
      <ShowMore list={list} />
    </div>
  );
}
