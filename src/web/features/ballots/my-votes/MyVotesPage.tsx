import { useQuery } from "@tanstack/react-query";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { usePagedList } from "../../../lib/paged.ts";
import { apiQuery, useExpiresOnLeaving } from "../../../lib/queries.ts";
import { useTitle } from "../../../lib/title.ts";
import { toast } from "../../../lib/toast.ts";
import { ButtonLink } from "../../../ui/Button.tsx";
import { ConfirmButton } from "../../../ui/ConfirmButton.tsx";
import { Fact } from "../../../ui/Fact.tsx";
import { PageHeader } from "../../../ui/PageHeader.tsx";
import { EmptyState, Loaded, ShowMore, Skeleton, Skeletons } from "../../../ui/States.tsx";
import { useMe } from "../../accounts/index.ts";
import { useFreshLists } from "../../battles/index.ts";
import { JoinOffer } from "./JoinOffer.tsx";
import { VoteRow } from "./VoteRow.tsx";

const outOf = (count: number, total: number) => (total > 0 ? t("{count} of {total}", { count, total }) : "–");

function Record() {
  const record = useQuery(apiQuery("GET /api/me/votes/record"));
  return (
    <Loaded query={record} skeleton={<Skeleton className="h-20 rounded-card" />}>
      {({ battles, won, decided, withJudges, judged }) => (
        <dl className="grid grid-cols-3 gap-3 rounded-card bg-surface p-4">
          <Fact name={t("Battles")}>{battles}</Fact>
          <Fact name={t("Picks that won")}>{outOf(won, decided)}</Fact>
          <Fact name={t("With the judges")}>{outOf(withJudges, judged)}</Fact>
        </dl>
      )}
    </Loaded>
  );
}

async function forgetVotes(): Promise<void> {
  const { kept } = await api("DELETE /api/me/guest-votes");
  if (kept === 0) return;
  toast({
    title: t("{kept, plural, one {# vote stays} other {# votes stay}} for now", { kept }),
    description: t("A vote can be forgotten once its battle has ended."),
  });
}

function ForgetButton() {
  return (
    <div>
      <ConfirmButton
        small
        label={t("Forget these votes")}
        question={t("Forget these votes?")}
        consequence={t("They stay counted, but are no longer tied to this browser. Save any receipts first.")}
        act={forgetVotes}
      />
    </div>
  );
}

export function MyVotesPage() {
  useTitle(t("My votes"));
  useFreshLists();
  useExpiresOnLeaving("battles");
  const isGuest = useMe() === null;
  const votes = usePagedList("GET /api/me/votes", {}, { pageSize: 20 });
  return (
    <div className="page flex max-w-3xl flex-col gap-4 py-4 lg:py-7">
      <PageHeader
        title={t("My votes")}
        text={
          isGuest
            ? t("The votes cast in this browser. Join to keep them, and to be told who wins.")
            : t("Every pick, with its result and receipt. Only you see this.")
        }
      >
        {isGuest ? (
          <JoinOffer />
        ) : (
          <ButtonLink to="/notifications/settings" variant="soft" small>
            {t("How I hear of results")}
          </ButtonLink>
        )}
      </PageHeader>
      <Loaded
        query={votes}
        skeleton={<Skeletons count={3} className="h-40 rounded-card" />}
        empty={
          <EmptyState
            as="h2"
            sticker="trophy"
            title={t("No votes yet")}
            text={t("Back someone, and see here how they did.")}
          >
            <ButtonLink to="/battles">{t("Find a battle")}</ButtonLink>
          </EmptyState>
        }
      >
        {(rows) => (
          <>
            <Record />
            <ul className="flex flex-col gap-3">
              {rows.map((vote) => (
                <VoteRow key={vote.receipt} vote={vote} />
              ))}
            </ul>
          </>
        )}
      </Loaded>
      <ShowMore list={votes} />
      {isGuest && Boolean(votes.data?.length) && <ForgetButton />}
    </div>
  );
}
