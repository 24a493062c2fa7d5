import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import type { Desk } from "../../../../contract/api/qualifiers-desk.ts";
import { t } from "../../../../contract/words.ts";
import { reasonOf } from "../../../lib/api.ts";
import { rankingPath, tournamentPath } from "../../../lib/paths.ts";
import { apiQuery, queryClient } from "../../../lib/queries.ts";
import { Button, ButtonLink } from "../../../ui/Button.tsx";
import { PersonName } from "../../../ui/Person.tsx";
import { EmptyState, ErrorPanel, Loaded, Skeleton } from "../../../ui/States.tsx";
import { SignedInOnly, useMe } from "../../accounts/index.ts";
import { DeskPlayer, QueueBar, useQueue } from "../../desk/index.ts";
import { ReportButton } from "../../moderation/index.ts";
import { deskQuery } from "../queries.ts";
import { SubPage } from "../SubPage.tsx";
import { CardForm } from "./CardForm.tsx";
import { useOutbox } from "./outbox.ts";

type Outbox = ReturnType<typeof useOutbox>;

const clipQuery = (id: number, cardId = "") => ({
  ...apiQuery("GET /api/tournaments/:id/desk/:cardId", { params: { id, cardId } }),
  enabled: cardId !== "",
});

function Player({ id, cardIds: [cardId, nextId, laterId] }: { id: number; cardIds: string[] }) {
  const [clip, next] = [useQuery(clipQuery(id, cardId)), useQuery(clipQuery(id, nextId))];
  useEffect(() => {
    if (laterId) queryClient.prefetchQuery(clipQuery(id, laterId));
  }, [id, laterId]);
  return (
    <DeskPlayer
      clip={clip.data}
      next={next.data}
      label={t("The entry to judge")}
      className="h-[34dvh] min-h-48 lg:row-span-2 lg:h-[70dvh]"
    >
      {clip.error && !clip.isFetching && <ErrorPanel message={reasonOf(clip.error)} onRetry={clip.refetch} />}
    </DeskPlayer>
  );
}

function Notices({ id, isOpen, outbox }: { id: number; isOpen: boolean; outbox: Outbox }) {
  const [queued, late] = [outbox.count("queued"), outbox.count("late")];
  return (
    <>
      {outbox.isStuck && queued > 0 && (
        <p
          role="status"
          className="rounded-thumb bg-warning-tint px-4 py-2 text-sm font-semibold text-warning"
        >
          {t(
            "{count, plural, one {# score is} other {# scores are}} kept on this device, and will be sent once this page can reach the site.",
            { count: queued },
          )}
        </p>
      )}
      {late > 0 && (
        <ErrorPanel
          message={t(
            "Judging closed before {count, plural, one {# score} other {# scores}} from this device arrived.",
            { count: late },
          )}
        />
      )}
      {!isOpen && (
        <p className="flex items-center justify-between gap-2 rounded-thumb bg-surface px-4 py-2 font-semibold">
          {t("Judging has closed.")}
          <ButtonLink small to={rankingPath({ id })}>
            {t("See the ranking")}
          </ButtonLink>
        </p>
      )}
    </>
  );
}

function OpenDesk({
  id,
  desk: { cards, criteria, status },
  outbox,
}: {
  id: number;
  desk: Desk;
  outbox: Outbox;
}) {
  const isOpen = status === "open";
  const queue = useQueue(cards, ({ id: cardId, scores, hasConflict }) => {
    const state = outbox.cards.get(cardId)?.state;
    return !isOpen || (state ? state === "draft" : !scores && !hasConflict);
  });
  const card = queue.current;
  const notices = <Notices id={id} isOpen={isOpen} outbox={outbox} />;

  if (!card) {
    return (
      <>
        {notices}
        <EmptyState
          as="h2"
          sticker="party-popper"
          title={t("Your desk is clear")}
          text={isOpen ? t("You can change any score until judging closes.") : t("No entry is on it.")}
        >
          {cards.length > 0 && (
            <Button variant="outline" onClick={() => queue.goTo(0)}>
              {t("Look over your scores")}
            </Button>
          )}
          <ButtonLink to={tournamentPath({ id })}>{t("Back to the tournament")}</ButtonLink>
        </EmptyState>
      </>
    );
  }

  const { note, feedback, hasConflict, entrant, entryId } = card;
  const kept = isOpen ? outbox.cards.get(card.id) : undefined;
  const marks = kept?.marks ?? { scores: card.scores ?? [], note, feedback, hasConflict };
  const isChanged = kept?.state === "draft" && (card.scores || hasConflict);
  return (
    <>
      {notices}
      <div className="grid grid-cols-1 gap-3 lg:grid-cols-[1fr_26rem] lg:grid-rows-[auto_1fr] lg:gap-x-6">
        <Player id={id} cardIds={[card, ...queue.upcoming.slice(0, 2)].map((each) => each.id)} />
        <QueueBar queue={queue}>
          <span className="flex items-center gap-1">
            {entrant ? <PersonName person={entrant} /> : t("Name hidden")}
            <ReportButton
              small
              kind="qualifier_entry"
              id={entryId}
              authorId={entrant?.id}
              label={t("Report this entry")}
            />
          </span>
        </QueueBar>
        <div className="flex flex-col gap-3">
          {isChanged && (
            <p className="text-sm font-semibold text-warning">{t("Your change counts once you save it.")}</p>
          )}
          <CardForm
            key={card.id}
            criteria={criteria}
            marks={marks}
            isOpen={isOpen}
            onChange={(changed) => outbox.draft(card.id, changed)}
            onSave={() => {
              outbox.submit(card.id, marks);
              queue.advance();
              scrollTo({ top: 0 });
            }}
          />
        </div>
      </div>
    </>
  );
}

function JudgesDesk({ id }: { id: number }) {
  const query = useQuery(deskQuery(id));
  // Read with the desk, so that a score is never seen to have left one before it has reached the other.
  const outbox = useOutbox(id, useMe()?.id ?? 0);
  return (
    <Loaded query={query} skeleton={<Skeleton className="h-96 rounded-card" />}>
      {(desk) =>
        desk.status === "waiting" ? (
          <EmptyState
            as="h2"
            sticker="hourglass"
            title={t("Nothing to judge yet")}
            text={t("You will be told when entries close and judging begins.")}
          />
        ) : (
          <OpenDesk id={id} desk={desk} outbox={outbox} />
        )
      }
    </Loaded>
  );
}

export function QualifierDeskPage() {
  return (
    <SignedInOnly
      sticker="locked"
      title={t("Judge's desk")}
      text={t("Sign in as one of this tournament's judges.")}
    >
      <SubPage title={t("Judge's desk")}>{(id) => <JudgesDesk id={id} />}</SubPage>
    </SignedInOnly>
  );
}
