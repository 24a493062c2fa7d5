// The addresses of pages. Any feature may link to any other's without importing it.
import { type ArenaId, CUSTOM_ARENA } from "../../contract/arenas.ts";
import type { ExploreCategory } from "../../contract/search.ts";

export const lobbyPath = (arena: ArenaId) => `/arena/${arena}`;

/** Where "Enter Arena" leads: straight to the arena's battle. Custom battles have only their lobby. */
export const arenaPath = (arena: ArenaId) => (arena === CUSTOM_ARENA ? lobbyPath(arena) : `/battle/${arena}`);

export const battlePath = ({ id }: { id: number }) => `/battle/${id}`;

/** Battles, tournaments, challenges and arenas share one entry in each navigation bar. */
export const isContestPage = (pathname: string) =>
  /^\/(battles?|tournaments|series|challenges|arena|leaderboard)(\/|$)|^\/[\w-]+-battle$/.test(pathname);

export const JUDGE_PATH = "/judge";

/** The feed of battles to vote in, without the one that the reader comes from. */
export const judgePath = (after: number) => `${JUDGE_PATH}?after=${after}`;

export const MATCH_DESK_PATH = "/desk";

/** The judges' card on a battle's page. */
export const JUDGES_ID = "judges";

/** By its permalink, or by its arena's address, which is where cards lead. */
export function showsBattle({ pathname, search }: { pathname: string; search: string }, id: number): boolean {
  const isInArena = pathname.startsWith("/battle/") && new URLSearchParams(search).get("battle") === `${id}`;
  return isInArena || pathname === battlePath({ id });
}

/** The form for a new battle, with these choices made. `invite` is a username. */
export function newBattlePath(choices: { arena?: ArenaId; invite?: string } = {}): string {
  const search = new URLSearchParams(Object.entries(choices).filter(([, value]) => value)).toString();
  return search ? `/battles/new?${search}` : "/battles/new";
}

export function searchPath(q: string, tab?: "people"): string {
  return `/explore?${new URLSearchParams({ q, ...(tab && { tab }) })}`;
}

export const categoryPath = (category: ExploreCategory) => `/explore?tab=trending&category=${category}`;

export const profilePath = ({ username }: { username: string }) => `/profile/${username}`;
export const messagesPath = ({ username }: { username: string }) => `/messages/${username}`;

export const postPath = ({ id }: { id: number }) => `/post/${id}`;
export const answerPath = ({ id }: { id: number }) => `/post/${id}/battle`;
export const duetPath = ({ id }: { id: number }) => `/create?type=video&duet=${id}`;
export const recordToPath = (trackId: number) => `/create?type=video&sound=${trackId}`;
export const tagPath = (tag: string) => `/explore?tag=${encodeURIComponent(tag)}`;

export const MY_VOTES_PATH = "/votes";

export const TOURNAMENTS_PATH = "/tournaments";
export const NEW_TOURNAMENT_PATH = "/tournaments/new";

export const tournamentPath = ({ id }: { id: number }) => `/tournaments/${id}`;
export const predictionsPath = ({ id }: { id: number }) => `/tournaments/${id}/predictions`;
export const seriesPath = ({ id }: { id: number }) => `/series/${id}`;
export const managePath = ({ id }: { id: number }) => `/tournaments/${id}/manage`;
export const rulesPath = ({ id }: { id: number }) => `/tournaments/${id}/rules`;
export const logPath = ({ id }: { id: number }) => `/tournaments/${id}/log`;
export const webhooksPath = ({ id }: { id: number }) => `/tournaments/${id}/webhooks`;
export const deskPath = ({ id }: { id: number }) => `/tournaments/${id}/desk`;
export const galleryPath = ({ id }: { id: number }) => `/tournaments/${id}/gallery`;
export const pairsPath = ({ id }: { id: number }) => `/tournaments/${id}/pairs`;
export const picksReportPath = ({ id }: { id: number }) => `/tournaments/${id}/integrity`;
export const rankingPath = ({ id }: { id: number }) => `/tournaments/${id}/ranking`;

/** A contest's page, with its entrant's card open. */
export const cardPath = (page: string) => `${page}?post=card`;
