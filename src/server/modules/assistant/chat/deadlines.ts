// The times that someone has to keep, in their battles and tournaments.
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import type { Tournament } from "../../../../contract/api/tournaments.ts";
import { t } from "../../../../contract/words.ts";
import { type Db, readClock } from "../../../platform/database/index.ts";
import type { Viewer } from "../../../platform/viewer.ts";
import { listBattleIds, viewBattles } from "../../battles/index.ts";
import { listTournaments, viewTournament } from "../../tournaments/index.ts";

export interface Deadline {
  what: string;
  at: string;
  title: string;
  path: string;
}

type Time = [what: string, at: string | null | undefined];

/** Someone's own come first in both lists. */
const BATTLES = { limit: 100, offset: 0 };
const TOURNAMENTS = { limit: 10, offset: 0 };

function timesInBattle({ status, startsAt, roundEndsAt, reviewEndsAt, answer }: Battle): Time[] {
  if (status === "live") return [[t("Voting ends"), roundEndsAt]];
  if (status === "review") return [[t("Review ends"), reviewEndsAt]];
  return answer ? [[t("The answer lapses"), answer.lapsesAt]] : [[t("The battle starts"), startsAt]];
}

function timesInTournament({ host, entrants, stages, matches }: Tournament, userId: number): Time[] {
  const entrant = entrants.find(({ user, crew }) => [user, ...(crew ?? [])].some(({ id }) => id === userId));
  const isPlaying = entrant && !entrant.isOut && ["entered", "invited", "applied"].includes(entrant.state);
  const isHost = host.id === userId;
  return stages.flatMap(({ format, status, judges, rounds }, stage): Time[] => {
    const isJudge = judges.some(({ id }) => id === userId);
    if (!["waiting", "running"].includes(status) || !(isHost || isJudge || isPlaying)) return [];
    const own = matches.filter(
      (match) => match.stage === stage && match.userIds.includes(entrant?.user.id ?? 0),
    );
    if (format === "qualifier")
      return [
        [t("Entries close"), rounds[0]?.startsAt],
        [t("Judging ends"), rounds[1]?.startsAt],
      ];
    return [
      ...own.map(({ clipsDueAt }): Time => [t("Clips are due"), clipsDueAt]),
      ...(isHost || isPlaying ? rounds.map(({ name, startsAt }): Time => [name, startsAt]) : []),
    ];
  });
}

const inPlace = (times: Time[], title: string, path: string) =>
  times.flatMap(([what, at]) => (at ? { what, at, title, path } : []));

/** Soonest first. */
export async function listDeadlines(db: Db, viewer: Viewer): Promise<Deadline[]> {
  const battles = await viewBattles(
    db,
    await listBattleIds(db, { sort: "featured", userId: viewer.id, ...BATTLES }, viewer.id),
    viewer,
  );
  const all = battles
    .filter(({ status }) => status !== "completed" && status !== "cancelled")
    .flatMap((battle) => inPlace(timesInBattle(battle), battle.title, `/battle/${battle.id}`));
  for (const { id, title, status } of await listTournaments(db, TOURNAMENTS, viewer))
    if (status !== "completed")
      all.push(
        ...inPlace(
          timesInTournament(await viewTournament(db, id, viewer), viewer.id),
          title,
          `/tournaments/${id}`,
        ),
      );
  const now = (await readClock(db)).getTime();
  return all.filter(({ at }) => Date.parse(at) > now).sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}
