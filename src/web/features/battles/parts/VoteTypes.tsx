import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import { VOTE_TYPES } from "../../../../contract/battles.ts";
import { t } from "../../../../contract/words.ts";
import { REACTION_STICKERS } from "../../../ui/reaction-stickers.ts";
import { Sticker } from "../../../ui/Sticker.tsx";
import { nameOf } from "../names.ts";
import type { Voting } from "../use-voting.ts";

/** Like, love, fire and crown for each side. Any of them casts the one vote. */
export function VoteTypes({ battle, voting }: { battle: Battle; voting: Voting }) {
  return (
    <div className="grid grid-cols-2 gap-3">
      {battle.entries.map((entry) => (
        <div key={entry.id} className="@container">
          <div className="grid grid-cols-4 gap-1 pointer-coarse:@max-[11.75rem]:grid-cols-2">
            {VOTE_TYPES.map((type) => (
              <button
                key={type}
                type="button"
                aria-label={t(
                  "Vote for {name} with {type, select, like {like} love {love} fire {fire} other {crown}}",
                  { name: nameOf(battle, entry), type },
                )}
                aria-disabled={voting.state !== "open"}
                data-ballot={voting.earlyBallot(entry.side, type)}
                onClick={() => voting.vote(entry.side, type)}
                className="grid h-11 place-items-center rounded-thumb bg-surface transition hover:bg-line active:scale-95 aria-disabled:pointer-events-none aria-disabled:opacity-50"
              >
                <Sticker name={REACTION_STICKERS[type]} bare className="w-6" />
              </button>
            ))}
          </div>
        </div>
      ))}
    </div>
  );
}
