// What a battle's video shows. Its making sees nothing else, and its file is named by a hash of this.
import type { Battle, Entry } from "../../../../contract/api/battle-shapes.ts";
import type { Side } from "../../../../contract/battles.ts";
import { VIDEO_LIMITS } from "../../../../contract/sharing.ts";
import { msg } from "../../../../contract/words.ts";
import { conflict, type Refusal } from "../../../platform/errors.ts";
import { closingCard, isSettled } from "../upright/battle-cards.ts";
import { type Card, type Name, nameOf, posterOf, type Site } from "../upright/card.ts";

export const FRAME = { width: 720, height: 1280, frameRate: 30 };
export const CARD_SECONDS = { opening: 2, closing: 4 };

export interface Rival extends Name {
  side: Side;
  poster: Card["poster"];
}

export interface Turn extends Name {
  side: Side;
  /** Null where each plays one clip throughout. */
  round: number | null;
  mediaId: number;
  seconds: number;
  /** Its width over its height. */
  shape: number;
  /** The short side of its best rendition, up to the video's. Zero while it has none, or only a draft. */
  sharpness: number;
}

export interface Storyboard {
  rivals: Rival[];
  turns: Turn[];
  closing: Card;
}

function turnOf(entry: Entry, index: number, hasRounds: boolean): Turn[] {
  const clip = entry.clips[index];
  if (clip?.status !== "ready") return [];
  const sides = clip.renditions
    .filter(({ isDraft }) => !isDraft)
    .map(({ width, height }) => Math.min(width, height, FRAME.width));
  return [
    {
      ...nameOf(entry),
      side: entry.side,
      round: hasRounds ? index + 1 : null,
      mediaId: clip.id,
      seconds: clip.durationSeconds ?? 0,
      shape: (clip.width ?? FRAME.width) / (clip.height ?? FRAME.height),
      sharpness: Math.max(0, ...sides),
    },
  ];
}

/** Only the rounds that have opened. */
function turnsOf({ entries, rounds }: Battle): Turn[] {
  const hasRounds = entries.some(({ clips }) => new Set(clips.map(({ id }) => id)).size > 1);
  const turns = rounds
    .flatMap((_round, index) => entries.flatMap((entry) => turnOf(entry, index, hasRounds)))
    .filter(({ mediaId }, at, all) => all.findIndex((turn) => turn.mediaId === mediaId) === at);
  const share = Math.floor(VIDEO_LIMITS.clipSeconds / turns.length);
  // Whole frames, so that the next clip starts with its sound and picture in step.
  const framesOf = ({ seconds }: Turn) => Math.max(Math.floor(Math.min(seconds, share) * FRAME.frameRate), 1);
  return turns.map((turn) => ({ ...turn, seconds: framesOf(turn) / FRAME.frameRate }));
}

/** Why a battle has no video as it stands, or null if it has one. */
export function whyNoVideo(battle: Battle): Refusal | null {
  if (battle.status === "cancelled" && !(battle.overruled && battle.liveAt))
    return conflict("cancelled", msg("This battle was cancelled, so it has no video."));
  if (!battle.liveAt && isSettled(battle))
    return conflict("sealed", msg("This battle ended before it started, so its clips stay sealed."));
  if (!battle.liveAt) return conflict("sealed", msg("The clips are sealed until voting opens."));
  if (!isSettled(battle) && turnsOf(battle).length === 0)
    return conflict("no_clips", msg("This battle has no clips, so its video comes with the result."));
  return null;
}

/** `battle` must be as a guest sees it. */
export function storyboardOf(battle: Battle, site: Site): Storyboard {
  const rivals = battle.entries.map((entry) => ({
    ...nameOf(entry),
    side: entry.side,
    poster: posterOf(entry.clips[0]),
  }));
  return { rivals, turns: turnsOf(battle), closing: closingCard(battle, site) };
}
