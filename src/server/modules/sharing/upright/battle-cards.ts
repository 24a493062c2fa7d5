import type { Battle, Entry } from "../../../../contract/api/battle-shapes.ts";
import { DECIDER_TEXTS, decidingScore } from "../../../../contract/score.ts";
import { maySeekVotes, prizeSticker, settledWinner } from "../../../../contract/sharing.ts";
import { currentLanguage, t, word } from "../../../../contract/words.ts";
import { artOf } from "../scene.ts";
import { shortLink } from "../short-links.ts";
import {
  type Card,
  type CardOptions,
  nameOf,
  onlyFact,
  pairing,
  posterOf,
  type Site,
  timeFacts,
} from "./card.ts";

export const isSettled = ({ status, overruled }: Battle) => status === "completed" || overruled !== null;

const billingOf = ({ id, title, arena }: Battle, site: Site) => ({
  language: currentLanguage(),
  brand: site.brand,
  title,
  arena: artOf(site.findArena(arena)),
  link: shortLink(site.url, "battle", id),
});

const aboutOne = (battle: Battle, entry: Entry) => ({
  names: [nameOf(entry)],
  byline: pairing(battle, entry),
  side: entry.side,
  poster: posterOf(entry.clips[0]),
});

const aboutBoth = (battle: Battle) => ({
  names: battle.entries.map(nameOf),
  byline: battle.entries[0] ? pairing(battle, battle.entries[0]) : "",
  side: "left" as const,
  poster: null,
});

function scoreOf(battle: Battle) {
  const score = battle.overruled ? null : decidingScore(battle);
  if (!score) return onlyFact(t("Result"), t("Set by an organiser"));
  const how = word(DECIDER_TEXTS[score.by]);
  if (!score.split) return onlyFact(t("Won"), how);
  const { left, right } = score.split;
  const figures = { most: Math.max(left, right), fewest: Math.min(left, right) };
  return onlyFact(how, t("{most, number} – {fewest, number}", figures));
}

function winnersCard(battle: Battle, winner: Entry, site: Site): Card {
  return {
    ...billingOf(battle, site),
    ...aboutOne(battle, winner),
    ...scoreOf(battle),
    headline: t("Winner"),
    sticker: prizeSticker(battle),
  };
}

function deadlineOf({ isActive, onStage, streamed, startsAt, endTime }: Battle, timeZone: string) {
  // An organiser's cues stand in for the clock.
  if (onStage) return onlyFact(isActive ? t("Voting is open") : t("Voting opens"), t("Live, on stage"));
  const times = timeFacts(
    [
      [t("Voting opens"), isActive ? null : startsAt],
      [t("Voting ends"), endTime],
    ],
    timeZone,
  );
  return (
    times ??
    onlyFact(t("Voting opens"), streamed ? t("When we are both on air") : t("When both clips are in"))
  );
}

/** `battle` must be as this person sees it. Of its clips, only their own gets onto the card. */
export function ownBattleCard(battle: Battle, userId: number, site: Site, options: CardOptions): Card | null {
  const entry = battle.entries.find((each) => each.userId === userId);
  if (!entry) return null;
  const own = options.showsClip ? entry : { ...entry, clips: [] };
  if (settledWinner(battle) === entry) return winnersCard(battle, own, site);
  if (!maySeekVotes(battle, userId)) return null;
  return {
    ...billingOf(battle, site),
    ...aboutOne(battle, own),
    ...deadlineOf(battle, options.timeZone),
    // Nobody who sees the card elsewhere has a vote in a room.
    headline: battle.voters === "room" ? t("Cheer me on") : t("Vote for me"),
    sticker: null,
  };
}

/** What a battle's video ends on. Until the result is final, it tells nothing of how the vote stands. */
export function closingCard(battle: Battle, site: Site): Card {
  const winner = settledWinner(battle);
  if (winner) return winnersCard(battle, winner, site);
  const both = { ...billingOf(battle, site), ...aboutBoth(battle), sticker: null };
  if (isSettled(battle)) return { ...both, ...scoreOf(battle), headline: t("It's a draw") };
  const call =
    battle.isActive && battle.voters !== "room"
      ? onlyFact(t("You decide"), t("Scan to vote"))
      : onlyFact(t("No result yet"), t("Scan to follow it"));
  return { ...both, ...call, headline: t("Who wins?") };
}
