import { clsx } from "clsx";
import { ChevronRight } from "lucide-react";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import { otherSide } from "../../../../contract/battles.ts";
import { t } from "../../../../contract/words.ts";
import { Button } from "../../../ui/Button.tsx";
import { Avatar } from "../../../ui/Person.tsx";
import { nameOf, shortNameOf } from "../names.ts";
import { entryOn, SIDE_LOOKS } from "../sides.ts";
import type { Playback } from "./use-playback.ts";

/** Under a clip that fills the frame: who is on, who is next, and the way to the vote. */
export function Steps({ battle, playback }: { battle: Battle; playback: Playback }) {
  const entries = [playback.first, otherSide(playback.first)].flatMap((side) => entryOn(battle, side) ?? []);
  const mayVote = battle.isActive && battle.myVote?.round !== battle.currentRound;
  return (
    <div className="absolute inset-x-0 bottom-0 flex h-15 animate-appear items-center gap-2 px-3.5 pb-1">
      {entries.map((entry) => {
        const isOn = entry.side === playback.large;
        return (
          <button
            key={entry.id}
            type="button"
            aria-label={t("Hear {name}", { name: nameOf(battle, entry) })}
            aria-current={isOn && "step"}
            onClick={() => playback.listenTo(entry.side)}
            className={clsx(
              "flex h-11 min-w-0 flex-1 items-center gap-2 rounded-full ps-1.5 pe-3 font-extrabold transition",
              isOn ? SIDE_LOOKS[entry.side].solid : "bg-surface",
            )}
          >
            <Avatar person={entry} size={32} />
            <bdi className="truncate">{shortNameOf(battle, entry)}</bdi>
          </button>
        );
      })}
      <Button className="gap-1! ps-4! pe-2.5!" onClick={playback.showBoth}>
        {mayVote ? t("Vote") : t("Both")} <ChevronRight />
      </Button>
    </div>
  );
}
