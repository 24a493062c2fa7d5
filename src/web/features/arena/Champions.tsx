import { useQuery } from "@tanstack/react-query";
import { clsx } from "clsx";
import { ChevronRight, Swords } from "lucide-react";
import { Link } from "react-router";
import type { Champion } from "../../../contract/api/battle-shapes.ts";
import { ARENAS, type ArenaId } from "../../../contract/arenas.ts";
import { plural } from "../../lib/format.ts";
import { apiQuery } from "../../lib/queries.ts";
import { ButtonLink } from "../../ui/Button.tsx";
import { Avatar, PersonName } from "../../ui/Person.tsx";
import { Section } from "../../ui/Section.tsx";
import { EmptyState, Loaded, Skeletons } from "../../ui/States.tsx";
import { Sticker } from "../../ui/Sticker.tsx";
import { useMe } from "../accounts/session.ts";
import { newBattlePath } from "../battles/paths.ts";
import { arenaPath, lobbyPath } from "./paths.ts";

const SHOWN = 4;

/** In a narrow card the Challenge button shrinks to its icon. */
export function ChampionCard({ champion, rank }: { champion: Champion; rank: number }) {
  const { user, arena, wins, losses, draws } = champion;
  const me = useMe();
  const isFirst = rank === 1;
  const mayChallenge = me !== undefined && me?.id !== user.id && !user.isBot;
  return (
    <li className={clsx("@container rounded-thumb", isFirst ? "stage" : "bg-surface")}>
      <div className="flex h-25 items-center gap-3 px-3.5 @md:h-22 @md:gap-4 @md:px-5">
        <span className={clsx("display text-center @md:min-w-12", rank < 10 ? "text-d3" : "text-d2")}>
          {rank}
        </span>
        <div className="relative">
          <Avatar person={user} size={60} />
          {isFirst && <Sticker name="crown" bare className="absolute -top-3.5 -left-2 w-8 -rotate-20" />}
        </div>
        <div className="flex min-w-0 flex-1 flex-col items-start text-sm text-muted">
          <PersonName person={user} className="text-lg text-fore" />
          <Link to={lobbyPath(arena)} className="py-1 leading-4 hover:underline">
            {ARENAS[arena].name}
          </Link>
          <p>
            <strong className="text-fore">{plural(wins, "win")}</strong> · {plural(losses, "loss", "losses")}
            {draws > 0 && <span className="@max-md:hidden"> · {plural(draws, "draw")}</span>}
          </p>
        </div>
        {mayChallenge && (
          <ButtonLink
            to={newBattlePath({ arena, invite: user.username })}
            aria-label={`Challenge ${user.displayName}`}
            title={`Challenge ${user.displayName}`}
            variant="outline"
            small
            className="@max-md:w-9 @max-md:px-0"
          >
            <Swords /> <span className="@max-md:hidden">Challenge</span>
          </ButtonLink>
        )}
      </div>
    </li>
  );
}

export function NoChampions({ arena }: { arena?: ArenaId }) {
  return (
    <EmptyState sticker="trophy" title="No Champions Yet" text="Win a battle and the first crown is yours.">
      <ButtonLink to={arena ? newBattlePath({ arena }) : arenaPath("dance")}>Start Competing</ButtonLink>
    </EmptyState>
  );
}

const GRID = "grid grid-cols-1 gap-2 sm:grid-cols-2 sm:gap-4 xl:grid-cols-4";

/** The top of the leaderboard, in one arena or in all. */
export function Champions({ arena }: { arena?: ArenaId }) {
  const champions = useQuery(apiQuery("GET /api/champions", { query: { arena, limit: SHOWN } }));
  const leaderboard = (
    <ButtonLink to={arena ? `/leaderboard?arena=${arena}` : "/leaderboard"} variant="soft" small>
      View Full Leaderboard <ChevronRight />
    </ButtonLink>
  );
  const skeleton = (
    <div className={GRID}>
      <Skeletons count={SHOWN} className="h-25 rounded-thumb" />
    </div>
  );
  return (
    <Section title="Arena Champions" note="By battles won" action={leaderboard}>
      <Loaded query={champions} skeleton={skeleton} empty={<NoChampions arena={arena} />}>
        {(list) => (
          <ol className={GRID}>
            {list.map((champion, index) => (
              <ChampionCard key={champion.user.id} champion={champion} rank={index + 1} />
            ))}
          </ol>
        )}
      </Loaded>
    </Section>
  );
}
