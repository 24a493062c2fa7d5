// A tournament's events follow from what a guest sees of it, so none can be missed or give away a secret.
import { hash } from "node:crypto";
import type { Match, Tournament } from "../../../../contract/api/tournaments.ts";

interface Someone {
  userId: number;
  username: string;
  displayName: string;
}

export interface Event {
  /** The same for as long as it is the same news. */
  key: string;
  type:
    | "webhook.test"
    | "tournament.started"
    | "stage.completed"
    | "match.live"
    | "match.completed"
    | "tournament.completed"
    | "tournament.cancelled";
  data: {
    tournament: { id: number; title: string; url: string };
    stage?: { index: number; format: string; standings: { userId: number; place: number }[] };
    match?: Pick<
      Match,
      "stage" | "round" | "slot" | "name" | "battleId" | "decision" | "score" | "votingEndsAt"
    > & { url: string | null; entrants: Someone[] };
    winner?: Someone | null;
    standings?: Tournament["standings"];
  };
}

export const aboutTournament = ({ id, title }: Pick<Tournament, "id" | "title">, publicUrl: string) => ({
  tournament: { id, title, url: `${publicUrl}/tournaments/${id}` },
});

/** A correction can change the places and leave the winner. */
const versionOf = (standings: Tournament["standings"]) =>
  hash("sha256", JSON.stringify(standings), "base64url");

/** Everything that has happened and still holds, in order. */
export function eventsOf(tournament: Tournament, publicUrl: string): Event[] {
  const { status, stages, matches, entrants, winner, standings } = tournament;
  const about = aboutTournament(tournament, publicUrl);
  const people = new Map(
    [...entrants.map(({ user }) => user), ...(winner ? [winner] : [])].map((user) => [user.id, user]),
  );
  function someone(userId: number | null): Someone[] {
    const user = people.get(userId ?? 0);
    return user ? [{ userId: user.id, username: user.username, displayName: user.displayName }] : [];
  }

  function ofMatch(match: Match): Event[] {
    const { stage, round, slot, name, battleId, decision, score, votingEndsAt, sides, winnerUserId } = match;
    const url = battleId ? `${publicUrl}/battle/${battleId}` : null;
    const data = {
      ...about,
      match: {
        stage,
        round,
        slot,
        name,
        battleId,
        decision,
        score,
        votingEndsAt,
        url,
        entrants: sides.flatMap(someone),
      },
    };
    if (votingEndsAt) return [{ key: `live:${battleId}`, type: "match.live", data }];
    if (!decision || decision === "bye") return [];
    const key = `result:${stage}:${round}:${slot}:${sides}:${winnerUserId}`;
    return [{ key, type: "match.completed", data: { ...data, winner: someone(winnerUserId)[0] ?? null } }];
  }

  const played = stages.flatMap(({ status: stageStatus, format, standings: table }, index): Event[] => {
    const own = matches.filter(({ stage }) => stage === index).flatMap(ofMatch);
    if (stageStatus !== "ended" || (status === "cancelled" && index === tournament.currentStage)) return own;
    const stage = { index, format, standings: table.map(({ userId, place }) => ({ userId, place })) };
    return [
      ...own,
      {
        key: `stage:${index}:${versionOf(stage.standings)}`,
        type: "stage.completed",
        data: { ...about, stage },
      },
    ];
  });
  const happened: (Event | false)[] = [
    stages[0]?.status !== "waiting" && { key: "start", type: "tournament.started", data: about },
    ...played,
    status === "cancelled" && { key: "end", type: "tournament.cancelled", data: about },
    winner !== null && {
      key: `end:${winner.id}:${versionOf(standings)}`,
      type: "tournament.completed",
      data: { ...about, winner: someone(winner.id)[0], standings },
    },
  ];
  return happened.filter((event) => event !== false);
}
