// What few fans read, a tap away.
import { hasRole } from "../../../contract/accounts.ts";
import type { Battle } from "../../../contract/api/battle-shapes.ts";
import { formatCredits } from "../../../contract/credits.ts";
import { winnersCredits } from "../../../contract/stakes.ts";
import { t } from "../../../contract/words.ts";
import { useMe } from "../../features/accounts/index.ts";
import { useArena } from "../../features/arenas/index.ts";
import { honourOf, LazyDisplayLinks } from "../../features/battles/index.ts";
import { FollowBattleButton } from "../../features/notifications/index.ts";
import { lazyNamed } from "../../lib/lazy.tsx";
import { Skeleton } from "../../ui/States.tsx";
import { Fold } from "./Fold.tsx";

const skeleton = <Skeleton className="h-44 rounded-thumb" />;
const Details = lazyNamed("Details", () => import("./Details.tsx"), skeleton);
const Rewards = lazyNamed("Rewards", () => import("./Rewards.tsx"), skeleton);

export function Folds({ battle, atEntryBox }: { battle: Battle; atEntryBox: boolean }) {
  const me = useMe();
  // The site's own battles are its admins' to show.
  const isHost = me && (battle.host ? battle.host.id === me.id : hasRole(me.role, "admin"));
  const arena = useArena(battle.arena);
  const prize = winnersCredits(battle);
  return (
    <div className="flex min-w-0 flex-col gap-3.5 lg:gap-5">
      <Fold title={t("Details")} aside={arena.challenge}>
        <Details battle={battle} />
      </Fold>
      <Fold
        title={t("Rewards")}
        aside={prize > 0 ? formatCredits(prize) : honourOf(battle, arena)}
        startsOpen={atEntryBox}
      >
        <Rewards battle={battle} atEntryBox={atEntryBox} />
      </Fold>
      {isHost && <LazyDisplayLinks battle={battle} />}
      <div className="empty:hidden">
        <FollowBattleButton battle={battle} />
      </div>
    </div>
  );
}
