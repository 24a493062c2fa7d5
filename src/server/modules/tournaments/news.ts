// Who is told of what in a tournament. Its matches are battles, and have their own news.
import type { Facts, NotificationEvent } from "../../../contract/notification-kinds.ts";
import type { Db } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { type Cause, notify } from "../notifications/index.ts";
import { tellFollowers } from "./following.ts";
import { allJudgeIds, isOut, type Member, organiserIds, type TournamentState } from "./state.ts";

const inState = ({ members }: TournamentState, ...states: Member["state"][]) =>
  members.filter(({ state }) => states.includes(state)).map(({ userId }) => userId);

function withCrews({ members }: TournamentState, userIds: number[]): number[] {
  const told = new Set(userIds);
  return [...userIds, ...members.flatMap(({ userId, crewIds }) => (told.has(userId) ? crewIds : []))];
}

const PEOPLE = {
  host: organiserIds,
  judges: allJudgeIds,
  matchJudges: ({ judgeIds, qualifierJudgeIds }) => judgeIds.filter((id) => !qualifierJudgeIds.includes(id)),
  qualifierJudges: ({ qualifierJudgeIds }) => qualifierJudgeIds,
  entrants: (tournament) => withCrews(tournament, inState(tournament, "entered", "forfeited")),
  stillIn: (tournament) =>
    withCrews(
      tournament,
      inState(tournament, "entered").filter((id) => !isOut(tournament, id)),
    ),
  /** Those who were invited or have asked, and have no place yet. */
  waiting: (tournament) => withCrews(tournament, inState(tournament, "invited", "applied")),
} satisfies Record<string, (tournament: TournamentState) => number[]>;

/** `named` are the entrants whom the sender names, with their crews. `namedAlone` is for what concerns only the person. */
type Role = keyof typeof PEOPLE | "named" | "namedAlone";

export const AUDIENCES = {
  judge_named: ["namedAlone"],
  place_offered: ["namedAlone"],
  seed_offered: ["namedAlone"],
  place_asked: ["host"],
  place_given: ["named"],
  place_lost: ["named"],
  invitation_ended: ["namedAlone"],
  joined: ["host"],
  declined: ["host"],
  withdrew: ["host"],
  seed_left: ["host"],
  seeded: ["named"],
  start_overdue: ["host"],
  entries_await_host: ["host"],
  begun: ["matchJudges"],
  judging_opened: ["qualifierJudges", "entrants"],
  judging_overdue: ["host", "qualifierJudges"],
  ranking_held: ["host", "entrants", "namedAlone"],
  picks_ruled: ["host"],
  cohost_invited: ["namedAlone"],
  cohost_accepted: ["host"],
  cohost_declined: ["host"],
  judge_left: ["host"],
  check_in_opened: ["namedAlone"],
  crew_joined: ["namedAlone"],
  crew_left: ["namedAlone"],
  crew_member_gone: ["namedAlone"],
  crew_lost: ["namedAlone"],
  cohost_removed: ["namedAlone"],
  cohost_left: ["host"],
  judge_dropped: ["namedAlone"],
  cup_terms_changed: ["stillIn", "waiting"],
  cup_paused: ["host", "stillIn", "judges"],
  cup_resumed: ["host", "stillIn", "judges"],
  entrant_removed: ["named"],
  result_by_hand: ["named"],
  match_redrawn: ["named"],
  made_cut: ["named"],
  missed_cut: ["named"],
  had_bye: ["named"],
  match_settled: ["named"],
  round_moved: ["stillIn", "waiting", "judges"],
  match_set: ["named"],
  clip_due: ["named"],
  clip_asked: ["named"],
  reopen_match: ["host"],
  match_unjudged: ["named"],
  match_reopened: ["named"],
  went_through: ["named"],
  went_out: ["named"],
  champion: ["host", "entrants", "judges"],
  no_champion: ["host", "entrants", "waiting", "judges"],
} satisfies Partial<Record<NotificationEvent, Role[]>>;

export type News = Extract<Facts, { event: keyof typeof AUDIENCES }> & Cause;

/** `except` is whoever caused news that has no actor. */
export async function notifyAudience(
  platform: Platform,
  tx: Db,
  tournament: TournamentState,
  news: News,
  { named = [], except }: { named?: number[]; except?: number } = {},
): Promise<void> {
  const roles: Role[] = AUDIENCES[news.event];
  const to = roles.flatMap((role) => {
    if (role === "namedAlone") return named;
    return role === "named" ? withCrews(tournament, named) : PEOPLE[role](tournament);
  });
  await tellFollowers(tx, tournament.id, news, to);
  await notify(platform, tx, {
    ...news,
    subject: `tournament:${tournament.id}`,
    to: to.filter((id) => id !== except),
  });
}
