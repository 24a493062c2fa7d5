import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Search } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { t } from "../../../contract/words.ts";
import { reasonOf } from "../../lib/api.ts";
import { useDebounced } from "../../lib/debounced.ts";
import { battlePath, profilePath, searchPath } from "../../lib/paths.ts";
import { apiQuery } from "../../lib/queries.ts";
import { rich } from "../../lib/rich.tsx";
import { Avatar, PersonName } from "../../ui/Person.tsx";
import { ArenaTile, useArenaOf } from "../arenas/index.ts";
import { StatusBadge } from "../battles/index.ts";

function useMatches(typed: string) {
  const q = useDebounced(typed);
  const options = { enabled: q !== "", placeholderData: keepPreviousData, gcTime: 0 };
  const users = useQuery({ ...apiQuery("GET /api/search/users", { query: { q, limit: 4 } }), ...options });
  const battles = useQuery({
    ...apiQuery("GET /api/search/battles", { query: { q, limit: 3 } }),
    ...options,
  });
  return {
    users: users.data ?? [],
    battles: battles.data ?? [],
    error: users.error ?? battles.error,
    isSettled: q === typed && !users.isFetching && !battles.isFetching,
  };
}

function statusOf({ users, battles, error, isSettled }: ReturnType<typeof useMatches>): string {
  if (error) return reasonOf(error);
  if (users.length + battles.length > 0) return t("Creators and battles");
  return isSettled ? t("No creators or battles match") : t("Searching...");
}

interface RowProps {
  to: string;
  onChoose(): void;
  children: ReactNode;
}

function Row({ to, onChoose, children }: RowProps) {
  return (
    <li>
      <Link
        to={to}
        className="flex h-12 items-center gap-3 rounded-thumb px-2 -outline-offset-2 hover:bg-surface focus:bg-surface"
        // Safari gives a pressed link no focus, so the list would close before the click.
        onMouseDown={(event) => event.preventDefault()}
        onClick={onChoose}
      >
        {children}
      </Link>
    </li>
  );
}

function Matches({ q, onChoose }: QuickResultsProps) {
  const arenaOf = useArenaOf();
  const matches = useMatches(q);
  return (
    <div className="absolute inset-x-0 top-full z-10 mt-2 max-h-[70vh] animate-appear overflow-y-auto rounded-card bg-back p-2 shadow-floating">
      <p role="status" className="px-2 py-1.5 text-sm font-semibold text-muted">
        {statusOf(matches)}
      </p>
      <ul aria-label={t("Suggestions")}>
        {matches.users.map((user) => (
          <Row key={user.id} to={profilePath(user)} onChoose={onChoose}>
            <Avatar person={user} />
            <PersonName person={user} />
            <span className="truncate text-sm text-muted">@{user.username}</span>
          </Row>
        ))}
        {matches.battles.map((battle) => (
          <Row key={battle.id} to={battlePath(battle)} onChoose={onChoose}>
            <ArenaTile
              arena={arenaOf(battle.arena)}
              className="size-9 rounded-badge p-1"
              sticker="w-full"
              bare
            />
            <bdi className="truncate font-bold">{battle.title}</bdi>
            <span className="me-auto shrink-0 text-sm text-muted">{arenaOf(battle.arena).name}</span>
            <StatusBadge battle={battle} />
          </Row>
        ))}
        <Row to={searchPath(q)} onChoose={onChoose}>
          <span className="grid size-9 shrink-0 place-items-center text-lg">
            <Search />
          </span>
          <span className="truncate font-bold">
            {rich("All results for “<bdi>{query}</bdi>”", { bdi: <bdi />, query: q })}
          </span>
        </Row>
      </ul>
    </div>
  );
}

interface QuickResultsProps {
  q: string;
  onChoose(): void;
}

/** Mounted on focus, so that its code has arrived by the first letter. */
export function QuickResults({ q, onChoose }: QuickResultsProps) {
  return q ? <Matches q={q} onChoose={onChoose} /> : null;
}
