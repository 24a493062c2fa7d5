import { clsx } from "clsx";
import type { Battle, Round } from "../../../../contract/api/battle-shapes.ts";
import { t } from "../../../../contract/words.ts";
import { formatNumber } from "../../../lib/format.ts";
import { nameOf } from "../names.ts";
import { SIDE_LOOKS } from "../sides.ts";

function describe(round: Round | undefined, battle: Battle): string {
  if (round?.split && round.ended)
    return `${formatNumber(round.split.left)}–${formatNumber(round.split.right)}`;
  if (round) return t("Voting");
  return battle.outcome || battle.cancelReason ? t("Not played") : t("To come");
}

/** Each round of a battle that has several, with who took it. */
export function Rounds({ battle }: { battle: Battle }) {
  if (battle.totalRounds === 1) return null;
  const numbers = Array.from({ length: battle.totalRounds }, (_, index) => index + 1);
  return (
    <ol aria-label={t("Rounds")} className="flex flex-wrap gap-2">
      {numbers.map((number) => {
        const round = battle.rounds[number - 1];
        const winner = battle.entries.find((entry) => entry.id === round?.winnerEntryId);
        const look = winner && SIDE_LOOKS[winner.side];
        return (
          <li
            key={number}
            className={clsx(
              "flex flex-1 basis-20 flex-col items-center rounded-thumb px-2 py-1.5",
              look ? look.solid : "bg-surface",
              round && !round.ended && "ring-2 ring-fore ring-inset",
            )}
          >
            <span className="text-xs">{t("Round {number}", { number })}</span>
            <span className="flex items-center gap-1 whitespace-nowrap font-bold tabular-nums">
              {look && (
                <look.icon
                  role="img"
                  aria-hidden={false}
                  aria-label={t("Won by {name}", { name: nameOf(battle, winner) })}
                  className="fill-current"
                />
              )}
              {describe(round, battle)}
            </span>
          </li>
        );
      })}
    </ol>
  );
}
