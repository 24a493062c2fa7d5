import type { VoteType } from "../../contract/battles.ts";

export const REACTION_STICKERS: Record<VoteType, string> = {
  like: "thumbs-up",
  love: "red-heart",
  fire: "fire",
  crown: "crown",
};
