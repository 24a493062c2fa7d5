import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import type { Tournament } from "../../../../contract/api/tournaments.ts";
import { isStillIn, lastBattleOf } from "../../../../contract/sharing.ts";
import { currentLanguage, t } from "../../../../contract/words.ts";
import { artOf } from "../scene.ts";
import { shortLink } from "../short-links.ts";
import { ownBattleCard } from "./battle-cards.ts";
import { type Card, type CardOptions, nameOf, onlyFact, posterOf, type Site, timeFacts } from "./card.ts";

/** The match that they are in or wait for. */
const nextMatchOf = ({ matches }: Tournament, userId: number) =>
  matches.find(({ userIds, decision }) => userIds.includes(userId) && decision === null);

/** The match that their card draws on: the one that they are in, or the one that made them champion. */
export const battleOnCard = (tournament: Tournament, userId: number) =>
  tournament.winnerUserId === userId
    ? lastBattleOf(tournament, userId)
    : nextMatchOf(tournament, userId)?.battleId;

/** Whether the crowd has a say in what they play next, and when. */
function nextVote(tournament: Tournament, userId: number, timeZone: string) {
  const stage = tournament.stages[tournament.currentStage];
  const [first, second] = stage?.rounds ?? [];
  if (stage?.format === "qualifier") {
    const isOpenToVotes = stage.rankedBy === "crowd";
    const times = timeFacts(
      [
        [
          isOpenToVotes ? t("Voting opens") : t("Judging starts"),
          stage.status === "waiting" ? first?.startsAt : null,
        ],
        [isOpenToVotes ? t("Voting ends") : t("Judging ends"), second?.startsAt],
      ],
      timeZone,
    );
    return { isOpenToVotes, times };
  }
  const match = nextMatchOf(tournament, userId);
  const startsAt = (match ?? (stage?.status === "waiting" ? first : null))?.startsAt;
  const voters = (match ?? first)?.onStage ? tournament.stageVoters : tournament.voters;
  return {
    isOpenToVotes: voters !== "room",
    times: timeFacts([[t("My next match, from"), startsAt]], timeZone),
  };
}

/** Both must be as this person sees them. */
export function ownTournamentCard(
  { tournament, battle }: { tournament: Tournament; battle: Battle | null },
  userId: number,
  site: Site,
  options: CardOptions,
): Card | null {
  const { id, title, arena, entered, entrants, winnerUserId, stages, currentStage } = tournament;
  const entrant = entrants.find(({ user }) => user.id === userId);
  if (!entrant) return null;
  const ofMatch = battle && ownBattleCard(battle, userId, site, options);
  if (ofMatch && battle.isActive) return ofMatch;
  const name = nameOf(entrant.user);
  // A frame beside a name would tell blind judges whose clip it is.
  const isBlind = stages[currentStage]?.blind && !winnerUserId;
  const card = {
    ...{ language: currentLanguage(), brand: site.brand, title, names: [name], byline: name.handle },
    arena: artOf(site.findArena(arena)),
    poster: ofMatch?.poster ?? (options.showsClip && !isBlind ? posterOf(tournament.myClip) : null),
    link: shortLink(site.url, "tournament", id),
  };
  if (winnerUserId === userId) {
    const place = onlyFact(
      t("First of"),
      t("{entered, plural, one {# entrant} other {# entrants}}", { entered }),
    );
    return { ...card, ...place, headline: t("Champion"), side: "right", sticker: "crown" };
  }
  if (!isStillIn(tournament, userId)) return null;
  const { isOpenToVotes, times } = nextVote(tournament, userId, options.timeZone);
  return {
    ...card,
    ...((!tournament.pausedAt && times) || onlyFact(t("I'm in"), t("Scan to follow it"))),
    headline: isOpenToVotes ? t("Vote for me") : t("Cheer me on"),
    side: "left",
    sticker: null,
  };
}
