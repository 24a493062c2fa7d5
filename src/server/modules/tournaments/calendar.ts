// A tournament as an iCalendar file, with one event for each round whose time is known.
import type { Battle } from "../../../contract/api/battle-shapes.ts";
import type { Tournament } from "../../../contract/api/tournaments.ts";
import { t } from "../../../contract/words.ts";
import type { Api } from "../../platform/http/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { viewBattles } from "../battles/index.ts";
import { viewTournament } from "./views.ts";

/** How often a subscriber is asked to look again. */
const REFRESH_SECONDS = 60 * 60;

/** When a round's matches really run, or else are due to. Null while nothing says. */
function spanOf(
  tournament: Tournament,
  stage: number,
  round: Tournament["rounds"][number],
  battles: Battle[],
) {
  const isDeadline = tournament.formats[stage] === "qualifier";
  const length = isDeadline ? 0 : tournament.totalRounds * tournament.roundSeconds * 1000;
  const known = tournament.matches
    .filter((match) => match.stage === stage && match.round === round.number)
    .flatMap(({ battleId, startsAt }) => battles.find(({ id }) => id === battleId)?.liveAt ?? startsAt ?? []);
  const starts = (known.length > 0 ? known : [round.startsAt]).flatMap((at) => (at ? Date.parse(at) : []));
  if (starts.length === 0) return null;
  return { start: new Date(Math.min(...starts)), end: new Date(Math.max(...starts) + length) };
}

async function writeCalendar(tournament: Tournament, battles: Battle[], publicUrl: string): Promise<string> {
  const { ICalCalendar, ICalEventStatus } = await import("ical-generator");
  const { id, title, description, stages, status } = tournament;
  const page = new URL(`/tournaments/${id}`, publicUrl);
  const calendar = new ICalCalendar({
    prodId: { company: "Versus", product: "Tournaments" }, // not-text: it identifies the program
    name: title,
    url: page.href,
    ttl: REFRESH_SECONDS,
  });
  const rounds = stages.flatMap(({ format, rounds }, stage) =>
    // A knockout's are counted from its final, which stays the final when fewer people enter than planned.
    rounds.map((round) => ({
      stage,
      round,
      key: format === "knockout" ? `final-${rounds.length - round.number}` : `round-${round.number}`,
    })),
  );
  for (const { stage, round, key } of rounds) {
    const span = spanOf(tournament, stage, round, battles);
    if (!span) continue;
    calendar.createEvent({
      ...span,
      id: `tournament-${id}-${stage}-${key}@${page.host}`,
      summary: t("{title}: {round}", { title, round: round.name }),
      description: [description, page.href].filter(Boolean).join("\n\n"),
      url: page.href,
      status: status === "cancelled" ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    });
  }
  return calendar.toString();
}

export function calendarRoutes(api: Api, platform: Platform): void {
  const { db } = platform;
  api.handle("GET /api/tournaments/:id/calendar.ics", async ({ params, reply }) => {
    const tournament = await viewTournament(db, params.id, null);
    const battleIds = tournament.matches.flatMap(({ battleId }) => battleId ?? []);
    const calendar = await writeCalendar(
      tournament,
      await viewBattles(db, battleIds, null),
      platform.publicUrl,
    );
    return reply
      .type("text/calendar; charset=utf-8")
      .header("content-disposition", `attachment; filename="versus-tournament-${params.id}.ics"`)
      .header("cache-control", "no-cache")
      .send(calendar);
  });
}
