import type { UseInfiniteQueryResult } from "@tanstack/react-query";
import { ChevronRight } from "lucide-react";
import { Link } from "react-router";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import { t } from "../../../../contract/words.ts";
import { reasonOf } from "../../../lib/api.ts";
import { battlePath, newBattlePath } from "../../../lib/paths.ts";
import { queryClient } from "../../../lib/queries.ts";
import { siteNow } from "../../../lib/site-clock.ts";
import { ButtonLink } from "../../../ui/Button.tsx";
import { Avatar } from "../../../ui/Person.tsx";
import { SlashPair } from "../../../ui/SlashPair.tsx";
import { EmptyState, ErrorPanel, Skeleton } from "../../../ui/States.tsx";
import { whatNext } from "../after-vote/what-next.ts";
import { battleQuery } from "../queries.ts";
import { backedIn } from "../sides.ts";
import { backedText, resultOf } from "../wording.ts";

const PICKS_SHOWN = 3;

function PickRow({ battle }: { battle: Battle }) {
  const entry = backedIn(battle);
  if (!entry) return null;
  return (
    <li>
      <Link to={battlePath(battle)} className="callout py-2.5 hover:bg-line">
        <Avatar person={entry} size={40} />
        <span className="min-w-0 flex-1">
          <strong className="block truncate">
            <bdi>{battle.title}</bdi>
          </strong>
          <span className="line-clamp-2 text-sm text-muted">
            {backedText(battle, entry)} {resultOf(battle)?.headline ?? whatNext(battle, siteNow())}
          </span>
        </span>
        <ChevronRight />
      </Link>
    </li>
  );
}

/** The screen after the last battle, which is the only one while there are none. */
export function Ending({ list, seen }: { list: UseInfiniteQueryResult<Battle[]>; seen: Battle[] }) {
  if (list.isPending || list.isFetchingNextPage) {
    const pane = <Skeleton className="size-full" />;
    return (
      <div role="status" aria-label={t("Loading the battle")} className="flex size-full flex-col gap-4 pt-10">
        <SlashPair left={pane} right={pane} className="flex-1 rounded-hero" />
        <Skeleton className="h-7 w-3/5 rounded-thumb" />
        <Skeleton className="h-15 rounded-thumb" />
      </div>
    );
  }
  if (list.error)
    return (
      <ErrorPanel message={reasonOf(list.error)} onRetry={list.data ? list.fetchNextPage : list.refetch} />
    );

  const judged = seen
    .map((listed) => queryClient.getQueryData(battleQuery(listed.id).queryKey) ?? listed)
    .filter((battle) => backedIn(battle));
  const text =
    judged.length > 0
      ? t(
          "You judged {count, plural, one {# battle} other {# battles}}. Come back for the {count, plural, one {result} other {results}}.",
          { count: judged.length },
        )
      : t("No other live battle is waiting for your vote.");
  return (
    <div className="flex w-full max-w-md flex-col gap-2">
      <EmptyState
        as="h2"
        sticker={seen.length > 0 ? "party-popper" : "trophy"}
        title={seen.length > 0 ? t("You're all caught up") : t("Nothing to judge right now")}
        text={text}
        className="py-6! short:*:first:hidden"
      >
        <ButtonLink to={newBattlePath()}>{t("Start a battle")}</ButtonLink>
        <ButtonLink to="/battles" variant="outline">
          {t("See all battles")}
        </ButtonLink>
      </EmptyState>
      <ul
        aria-label={t("Your picks")}
        className="flex flex-col gap-2 empty:hidden [@media(height<32rem)]:hidden"
      >
        {judged.slice(-PICKS_SHOWN).map((battle) => (
          <PickRow key={battle.id} battle={battle} />
        ))}
      </ul>
    </div>
  );
}
