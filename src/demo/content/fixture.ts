import type { Terms } from "../../contract/api/battles.ts";
import type { Side } from "../../contract/battles.ts";
import type { Stakes } from "../../contract/stakes.ts";
import type { CastName } from "./cast.ts";
import type { ClipName } from "./clips.ts";

export type Votes = [left: number, right: number];

/** A sample battle, and how far along it is when it is staged. */
export interface Fixture {
  terms: Pick<Terms, "title" | "description" | "arena" | "votingMode" | "requireWatching" | "streamed">;
  /** Left first. Each clip's owner is the entrant. */
  clips: [] | [ClipName] | [ClipName, ClipName];
  /** The length of a voting window. */
  minutes: number;
  /** The votes of each round that has opened. */
  votes?: Votes[];
  /** Without one, the site is the host. */
  host?: CastName;
  invites?: CastName;
  /** With the side that each has picked, if they have. */
  judges?: Partial<Record<CastName, Side | null>>;
  /** This many of the right side's votes come from one hand. For a battle of one round that is `inReview`. */
  ring?: number;
  /** It offers its arena's usual prizes. */
  official?: boolean;
  stakes?: Partial<Stakes>;
  featured?: boolean;
  startsInMinutes?: number;
  /** Set on a finished battle. All the others are staged again when they end. */
  endedHoursAgo?: number;
  /** Voting is over, and only the left entrant has yet to accept the result. It is staged once. */
  inReview?: boolean;
  /** Oldest first. */
  comments?: string[];
}
