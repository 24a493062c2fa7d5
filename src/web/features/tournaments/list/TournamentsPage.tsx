import { Plus } from "lucide-react";
import type { TournamentSummary } from "../../../../contract/api/tournaments.ts";
import { t } from "../../../../contract/words.ts";
import { NEW_TOURNAMENT_PATH } from "../../../lib/paths.ts";
import { ButtonLink } from "../../../ui/Button.tsx";
import { ContestsPage } from "../../../ui/ContestsPage.tsx";
import { Section } from "../../../ui/Section.tsx";
import { EmptyState, Loaded, ShowMore, Skeletons } from "../../../ui/States.tsx";
import { useTournamentList } from "../queries.ts";
import { hasEnded } from "../wording.ts";
import { CARD_GRID, CARD_SHAPE, TournamentCard } from "./TournamentCard.tsx";

const PAGE_SIZE = 24;

const GROUPS: { title: string; has(tournament: TournamentSummary): boolean }[] = [
  { title: t("Taking entries"), has: ({ status }) => status === "open" },
  { title: t("Under way"), has: (tournament) => tournament.status !== "open" && !hasEnded(tournament) },
  { title: t("Finished"), has: hasEnded },
];

export function TournamentsPage() {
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
    <ContestsPage
      title={t("Tournaments")}
      text={t("Every match is a battle. Win yours, and you go through.")}
      action={
        <ButtonLink to={NEW_TOURNAMENT_PATH}>
          <Plus /> {t("Host a tournament")}
        </ButtonLink>
      }
    >
      <Loaded query={list} skeleton={skeleton} empty={empty}>
        {(tournaments) =>
          GROUPS.map(({ title, has }) => {
            const group = tournaments.filter(has);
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
    </ContestsPage>
  );
}
