// What a battle's picture shows. The drawing sees nothing else, so it can't leak a split or a sealed clip.

import { createHash } from "node:crypto";
import type { Battle } from "../../../contract/api/battle-shapes.ts";
import { givesCrown, type Side } from "../../../contract/battles.ts";
import { settledWinner } from "../../../contract/sharing.ts";
import type { ShownArena } from "../arenas/index.ts";
import type { Brand } from "./brand.ts";

export interface Corner {
  username: string;
  crewName?: string;
  /** Null while the clip is sealed. */
  poster: { mediaId: number; url: string } | null;
  hasWon: boolean;
}

export type ArenaArt = Pick<ShownArena, "name" | "look" | "imageId">;

export const artOf = ({ name, look, imageId }: ShownArena): ArenaArt => ({ name, look, imageId });

/** A side is null while its seat is empty. */
export interface Scene extends Record<Side, Corner | null> {
  brand: Brand;
  title: string;
  arena: ArenaArt;
}

function cornerOf(battle: Battle, side: Side): Corner | null {
  const entry = battle.entries.find((candidate) => candidate.side === side);
  if (!entry) return null;
  const [clip] = entry.clips;
  return {
    username: entry.username,
    crewName: entry.crewName ?? undefined,
    poster: clip?.posterUrl ? { mediaId: clip.id, url: clip.posterUrl } : null,
    hasWon: givesCrown(battle) && settledWinner(battle) === entry,
  };
}

/** `battle` must be as a guest sees it. */
export function sceneOf(battle: Battle, arena: ShownArena, brand: Brand): Scene {
  return {
    brand,
    title: battle.title,
    arena: artOf(arena),
    left: cornerOf(battle, "left"),
    right: cornerOf(battle, "right"),
  };
}

/** Changes whenever the picture would. */
export function versionOf(scene: object): string {
  return createHash("sha256").update(JSON.stringify(scene)).digest("base64url").slice(0, 16);
}
