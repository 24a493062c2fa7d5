import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import type { CountedResult } from "../../../../contract/api/integrity.ts";
import { SIDES } from "../../../../contract/battles.ts";
import { roundsWon } from "../../../../contract/verdict.ts";
import { t } from "../../../../contract/words.ts";
import { formatNumber } from "../../../lib/format.ts";
import { isolated, nameOf } from "../names.ts";
import { entryOn } from "../sides.ts";

export function verdictText(battle: Battle, { verdict }: CountedResult): string {
  if (verdict === "no_votes") return t("No votes, so no result");
  if (verdict === "draw") return t("It's a draw");
  const winner = entryOn(battle, verdict);
  const name = isolated(winner && nameOf(battle, winner));
  return battle.isActive ? t("{name} leads", { name }) : t("{name} wins", { name });
}

function Count({ battle, label, result }: { battle: Battle; label: string; result: CountedResult }) {
  const won = roundsWon(result.rounds);
  return (
    <div className="min-w-0 rounded-thumb bg-surface p-3">
      <dt className="text-sm font-semibold text-muted">{label}</dt>
      <dd className="font-extrabold wrap-anywhere">{verdictText(battle, result)}</dd>
      {SIDES.map((side) => {
        const entry = entryOn(battle, side);
        const votes = result[side];
        return (
          <dd key={side} className="flex flex-wrap justify-between gap-x-2 text-sm">
            <bdi className="truncate">{entry && nameOf(battle, entry)}</bdi>
            <span className="font-bold tabular-nums">
              {battle.totalRounds > 1
                ? t(
                    "{rounds, plural, one {# round} other {# rounds}}, {votes, plural, one {# vote} other {# votes}}",
                    { rounds: won[side], votes },
                  )
                : formatNumber(votes)}
            </span>
          </dd>
        );
      })}
    </div>
  );
}

interface ResultsProps {
  battle: Battle;
  counted: CountedResult | null;
  without: CountedResult | null;
  withoutLabel: string;
  changesResult: boolean | null;
}

/** The result as it stands, beside what it would be without some votes. */
export function Results({ battle, counted, without, withoutLabel, changesResult }: ResultsProps) {
  if (!counted || !without)
    return (
      <p className="font-semibold">
        {t("Their effect is unknown while the score or a judge's pick is hidden.")}
      </p>
    );
  return (
    <div className="flex flex-col gap-2">
      <p className="font-semibold">
        {changesResult ? t("Without them the result would change.") : t("They don't change the result.")}
      </p>
      <dl className="grid grid-cols-2 gap-2">
        <Count battle={battle} label={t("As counted")} result={counted} />
        <Count battle={battle} label={withoutLabel} result={without} />
      </dl>
    </div>
  );
}
