import type { ArenaId } from "../../../contract/arenas.ts";
import type { ContestKind } from "../../../contract/sharing.ts";

/** A battle or a tournament that the reader is in, or has won. */
export interface Contest {
  kind: ContestKind;
  id: number;
  title: string;
  arena: ArenaId;
}

export interface Win extends Contest {
  headline: string;
  sticker: string;
  /** The battle whose video goes with it. */
  battleId: number | null;
}
