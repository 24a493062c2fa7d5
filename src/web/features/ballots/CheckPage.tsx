import { ArrowLeft } from "lucide-react";
import { Link, useParams, useSearchParams } from "react-router";
import type { Battle } from "../../../contract/api/battle-shapes.ts";
import { hasEnded } from "../../../contract/battles.ts";
import { t } from "../../../contract/words.ts";
import { hasCode } from "../../lib/api.ts";
import { faultOf } from "../../lib/download.ts";
import { idInPath } from "../../lib/ids.ts";
import { battlePath } from "../../lib/paths.ts";
import { useTitle } from "../../lib/title.ts";
import { ButtonLink, buttonClass } from "../../ui/Button.tsx";
import { NotFound } from "../../ui/NotFound.tsx";
import { EmptyState, ErrorPanel, Loaded, Skeleton } from "../../ui/States.tsx";
import { checkPath, hasBallotList, receiptsDownload, useLiveBattle } from "../battles/index.ts";
import { CountCard } from "./CountCard.tsx";
import { FindVoteCard } from "./FindVoteCard.tsx";
import { LimitsCard, ListCard } from "./ProofCards.tsx";
import { useRecount } from "./use-recount.ts";

/** Why the result that a list shows may not be the final one. */
function caveatOf({ status, heldUntil }: Battle, revision?: number): string | null {
  if (revision)
    return t("This is revision {revision}. A later one may have replaced its result.", { revision });
  if (heldUntil) return t("The result is on hold. Every listed vote counts unless a moderator voids it.");
  return status === "review" ? t("The result isn't final yet. A moderator can still change it.") : null;
}

function Recounted({ battle, revision }: { battle: Battle; revision?: number }) {
  const { data: list, error, isFetching, refetch } = useRecount(battle, revision);
  if (revision && (hasCode(error, "not_found") || hasCode(error, "no_ballots_yet"))) {
    return (
      <EmptyState
        as="h2"
        sticker="magnifying-glass"
        title={t("There is no revision {revision}", { revision })}
        text={t("Check the address, or start from the latest.")}
      >
        <ButtonLink to={checkPath(battle)}>{t("Check the latest")}</ButtonLink>
      </EmptyState>
    );
  }
  if (error && !isFetching) {
    return (
      <ErrorPanel message={t("The check failed. {fault}", { fault: faultOf(error) })} onRetry={refetch} />
    );
  }
  if (!list) {
    return (
      <>
        <p className="text-muted">{t("Recounting in your browser…")}</p>
        <Skeleton className="h-64 rounded-card" />
      </>
    );
  }
  return (
    <>
      <CountCard list={list} caveat={caveatOf(battle, revision)} />
      <FindVoteCard battle={battle} revision={list.head.revision} />
      <ListCard battle={battle} list={list} isLatest={!revision} />
    </>
  );
}

function NoList({ battle }: { battle: Battle }) {
  const isOver = hasEnded(battle.status);
  const text = isOver
    ? t("This battle ended before voting began.")
    : t("The ballots are published when a voting window ends, and this page recounts them then.");
  return (
    <EmptyState
      as="h2"
      sticker="hourglass"
      title={isOver ? t("Nothing to count") : t("Ballots are still sealed")}
      text={text}
    >
      {battle.myVote && (
        <a {...receiptsDownload(battle)} className={buttonClass({})}>
          {t("Download signed receipt")}
        </a>
      )}
    </EmptyState>
  );
}

function Check({ id }: { id: number }) {
  const query = useLiveBattle(id);
  const [search] = useSearchParams();
  const revision = idInPath(search.get("revision")) ?? undefined;
  useTitle(t("Check this result"));
  if (hasCode(query.error, "not_found")) return <NotFound />;
  return (
    <div className="page flex max-w-3xl flex-col gap-4 py-4 lg:gap-6 lg:py-7">
      <header className="flex flex-col gap-1">
        <Link to={battlePath({ id })} className="flex min-h-9 items-center gap-2 font-bold text-muted">
          <ArrowLeft />
          <span className="min-w-0 wrap-anywhere">{query.data?.title ?? t("Back to the battle")}</span>
        </Link>
        <h1 className="display text-d2">{t("Check this result")}</h1>
      </header>
      <Loaded query={query} skeleton={<Skeleton className="h-64 rounded-card" />}>
        {(battle) =>
          revision || hasBallotList(battle) ? (
            <Recounted battle={battle} revision={revision} />
          ) : (
            <NoList battle={battle} />
          )
        }
      </Loaded>
      <LimitsCard />
    </div>
  );
}

export function CheckPage() {
  const id = idInPath(useParams().id);
  return id ? <Check key={id} id={id} /> : <NotFound />;
}
