import { clsx } from "clsx";
import { Check } from "lucide-react";
import type { Arena } from "../../../contract/api/arenas.ts";
import type { Battle } from "../../../contract/api/battle-shapes.ts";
import { STREAMED, type Voters } from "../../../contract/battles.ts";
import { winnersCredits } from "../../../contract/stakes.ts";
import { t } from "../../../contract/words.ts";
import { useArena } from "../../features/arenas/index.ts";
import { honourOf } from "../../features/battles/index.ts";
import { EntryBox } from "../../features/challenges/index.ts";
import { formatDuration, formatNumber } from "../../lib/format.ts";
import { useCrown, useCrownSticker } from "../../lib/look.ts";
import { Sticker } from "../../ui/Sticker.tsx";

function rewardsOf(battle: Battle, arena: Arena, crownSticker: string) {
  const { runnerUpPrize, bonus } = battle;
  const prize = winnersCredits(battle);
  const first =
    prize > 0
      ? { value: formatNumber(prize), label: t("Winner + {crown}", { crown: arena.crown }) }
      : { value: honourOf(battle, arena), label: t("For the winner") };
  const others = [
    { sticker: "silver-medal", amount: runnerUpPrize, label: t("Runner-up") },
    { sticker: "glowing-star", amount: bonus, label: arena.bonus },
  ].filter(({ amount }) => amount > 0);
  return [
    { sticker: battle.voters === "anyone" ? "trophy" : crownSticker, ...first },
    ...others.map((reward) => ({ ...reward, value: formatNumber(reward.amount) })),
  ];
}

const voterRules = (crowns?: string): Record<Voters, string[]> => ({
  members: [],
  anyone: [
    t("Anyone may vote, with no account"),
    crowns ? t("It counts for no rating or {crowns}", { crowns }) : t("It counts for no rating or crown"),
  ],
  room: [t("Only the room votes, by the code on its big screen"), t("It counts for no rating")],
});

function rulesOf(
  { limits, voters, streamed, onStage, requireVerifiedEmail, requireOlderAccount, requireWatching }: Battle,
  arena: Arena,
  crowns?: string,
): string[] {
  const limit = onStage
    ? t("Performed in person")
    : t("Clips run {duration} at most", { duration: formatDuration(limits.maxSeconds) });
  return [
    streamed
      ? t("Streamed live: {graceSeconds, plural, one {# second} other {# seconds}} off air is a forfeit", {
          graceSeconds: STREAMED.graceSeconds,
        })
      : limit,
    arena.rule,
    t("Keep it family-friendly"),
    ...voterRules(crowns)[voters],
    ...(requireWatching ? [t("Voters watch both clips first")] : []),
    ...(requireVerifiedEmail ? [t("Voters need a verified email")] : []),
    ...(requireOlderAccount ? [t("Voters need an account older than this battle")] : []),
  ];
}

export function Rewards({ battle, atEntryBox }: { battle: Battle; atEntryBox: boolean }) {
  const arena = useArena(battle.arena);
  const crown = useCrown();
  const crownSticker = useCrownSticker();
  return (
    <>
      <ul className="flex gap-2">
        {rewardsOf(battle, arena, crownSticker).map(({ sticker, value, label }, index) => (
          <li
            key={sticker}
            className={clsx(
              "flex min-w-0 flex-1 flex-col items-center gap-1 rounded-thumb px-1.5 py-3 text-center",
              index === 0 ? "stage" : "bg-surface",
            )}
          >
            <Sticker name={sticker} bare className="w-9" />
            <span className="display text-d1">{value}</span>
            <span className="text-xs text-muted">{label}</span>
          </li>
        ))}
      </ul>
      <div className="flex flex-col gap-2">
        <h3 className="text-lg font-extrabold">{t("Rules")}</h3>
        <ul className="flex flex-col gap-2">
          {rulesOf(battle, arena, crown?.many).map((rule) => (
            <li key={rule} className="flex items-center gap-2">
              <Check /> {rule}
            </li>
          ))}
        </ul>
      </div>
      <div className="mt-auto border-t border-line pt-4">
        <EntryBox arena={battle.arena} takesFocus={atEntryBox} />
      </div>
    </>
  );
}
