import { ScanSearch } from "lucide-react";
import { useState } from "react";
import { entrantHandle } from "../../../../contract/accounts.ts";
import type { Battle, Entry } from "../../../../contract/api/battle-shapes.ts";
import { givesCrown } from "../../../../contract/battles.ts";
import { awaitsBonus, divideBattle, hasQuit, hasStakes } from "../../../../contract/stakes.ts";
import { t } from "../../../../contract/words.ts";
import { formatDateTime } from "../../../lib/format.ts";
import { Amounts } from "../../../ui/Amounts.tsx";
import { Badge } from "../../../ui/Badge.tsx";
import { Button } from "../../../ui/Button.tsx";
import { Card } from "../../../ui/Card.tsx";
import { Avatar, PersonName } from "../../../ui/Person.tsx";
import { Loaded } from "../../../ui/States.tsx";
import { useMe } from "../../accounts/index.ts";
import { useArena } from "../../arenas/index.ts";
import { entryBy } from "../sides.ts";
import { LazyIntegrityDialog } from "./ModeratorButtons.tsx";
import { BonusAward, EntrantActions } from "./ReviewActions.tsx";
import { ReviewLog } from "./ReviewLog.tsx";
import { useReview } from "./use-review.ts";

function stanceOf(entry: Entry): string {
  if (hasQuit(entry)) return t("Forfeited");
  if (entry.disputeHoldsUntil) return t("Disputes it");
  return entry.accepted ? t("Accepted|person") : t("Not answered");
}

function outlook({ entries, reviewEndsAt, ...battle }: Battle, needsBonus: boolean): string {
  const holds = [battle.heldUntil, ...entries.map((entry) => entry.disputeHoldsUntil)];
  const heldUntil = holds.filter(Boolean).sort().at(-1);
  if (heldUntil)
    return t("A moderator will decide. If none has by {time}, the result stands.", {
      time: formatDateTime(heldUntil),
    });
  const time = formatDateTime(reviewEndsAt ?? "");
  return needsBonus
    ? t("The result is final on {time}, or once both entrants accept it and the host awards the bonus.", {
        time,
      })
    : t("The result is final on {time}, or once both entrants accept it.", { time });
}

function Payout({ battle }: { battle: Battle }) {
  const arena = useArena(battle.arena);
  const { outcome, entries, winnerEntryId, status } = battle;
  if (!outcome || !hasStakes(battle) || battle.heldUntil) return null;
  const { host, byEntry } = divideBattle(
    { ...battle, outcome },
    entries.map(({ id }) => id),
  );
  const labelOf = (entry: Entry) =>
    entry.id === winnerEntryId && givesCrown(battle)
      ? t("{handle}, with the {crown}", {
          handle: entrantHandle(entry, entry.crewName),
          crown: arena.crown,
        })
      : entrantHandle(entry, entry.crewName);
  const rows = entries.map((entry) => ({
    label: labelOf(entry),
    credits: byEntry.get(entry.id) ?? 0,
  }));
  return (
    <Amounts rows={[...rows, { label: t("The host's share"), credits: host }]}>
      {status === "review"
        ? t("To be paid when the result is final.")
        : t("Paid. Any other prize went back to the host.")}
      {entries.some((entry) => entry.isBot) && ` ${t("What a bot wins returns to the site.")}`}
    </Amounts>
  );
}

/** A provisional result, what it pays, and what moderators have ruled. */
export function ReviewCard({ battle }: { battle: Battle }) {
  const me = useMe();
  const review = useReview(battle);
  const [isChecking, setChecking] = useState(false);
  const inReview = battle.status === "review";
  const mine = entryBy(battle, me?.id);
  const needsBonus = inReview && awaitsBonus(battle, battle.host?.id ?? null, battle.entries);
  const hasDisputed = review.data?.disputes.some(({ entryId }) => entryId === mine?.id) ?? false;

  return (
    <Card title={inReview || !hasStakes(battle) ? t("Review") : t("Settlement")}>
      <div className="grid gap-4 lg:auto-cols-fr lg:grid-flow-col lg:items-start lg:gap-8">
        {inReview && (
          <div className="flex min-w-0 flex-col gap-3">
            {battle.heldUntil && (
              <p className="font-semibold">
                {t(
                  "Some votes may not come from separate people, and without them the result would differ. Anyone can cast votes for an entrant, so this is no mark against either.",
                )}
              </p>
            )}
            <p className="text-muted">{outlook(battle, needsBonus)}</p>
            {mine && battle.heldUntil && (
              <p className="text-muted">
                {t("There is nothing you need to do. Accepting the result can't end the hold.")}
              </p>
            )}
            {review.data?.mayRule && review.data.isSuspect && (
              <Button className="self-start" onClick={() => setChecking(true)}>
                <ScanSearch /> {t("Check the votes")}
              </Button>
            )}
            {battle.entries.map((entry) => (
              <div key={entry.id} className="flex items-center gap-3">
                <Avatar person={entry} />
                <PersonName person={entry} className="me-auto" />
                <Badge>{stanceOf(entry)}</Badge>
              </div>
            ))}
            {mine && !mine.accepted && !hasQuit(mine) && (
              <EntrantActions battle={battle} entry={mine} hasDisputed={hasDisputed} />
            )}
            {needsBonus && battle.host?.id === me?.id && <BonusAward battle={battle} />}
          </div>
        )}
        <Payout battle={battle} />
        <Loaded query={review} skeleton={null}>
          {(loaded) => <ReviewLog battle={battle} review={loaded} />}
        </Loaded>
      </div>
      {isChecking && <LazyIntegrityDialog battle={battle} onClose={() => setChecking(false)} />}
    </Card>
  );
}
