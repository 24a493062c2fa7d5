import type { Expression } from "kysely";
import type { Db } from "./database/index.ts";

/** A thing as it is now. */
export interface Mention {
  id: number;
  name?: string;
  /** Someone's own words, such as a comment's text or a moderator's reason. */
  quote?: string | null;
  path?: string;
  /** The names that people compete under in it, where those are not their own. */
  billing?: Map<number, string | null>;
}

/** How one kind of a module's things shows in notifications, which store only its id. */
export interface Notifiable {
  describe?(db: Db, ids: number[]): Promise<Mention[]>;
  /**
   * Whether the reader may still see it, where null is no. It runs for each row of an inbox, so make it a
   * lookup by key. Without it, whoever was told may always see it.
   */
  isVisible?(id: Expression<number>, readerId: Expression<number>): Expression<boolean>;
}

/** By the kind in a thing's name: `post` for `post:12`. */
export type Notifiables = Record<string, Notifiable>;
