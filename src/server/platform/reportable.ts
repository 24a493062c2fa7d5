import type { ReportKind } from "../../contract/moderation.ts";
import type { Db } from "./database/index.ts";
import type { ReportPhrase } from "./report-phrases.ts";
import type { Viewer } from "./viewer.ts";

/** A thing as a moderator needs to see it. A report keeps a copy. */
export interface Description {
  authorId: number;
  /** Every part that its author wrote. */
  text: string;
  mediaIds: number[];
  /** Where it stands, such as the post that a comment is on. */
  context?: ReportPhrase;
  /** Its page, if it has one. */
  path?: string;
}

export interface Removal {
  moderator: Viewer;
  reason: string;
}

/** How one kind of a module's things is reported, removed and restored. Moderation sees to its files. */
export interface Reportable<Undo = unknown> {
  isVisible(db: Db, id: number, viewer: Viewer): Promise<boolean>;
  /** Undefined once it is deleted or removed. */
  describe(db: Db, id: number): Promise<Description | undefined>;
  /** For part of a contest: who else has a stake in it, and so is not called to judge the report. */
  findInvolved?(db: Db, id: number): Promise<number[]>;
  /** Takes it out of sight. What this returns is stored as JSON, and handed to `restore`. */
  remove(tx: Db, id: number, removal: Removal): Promise<Undo>;
  /** Does nothing if it has been deleted meanwhile. */
  restore(tx: Db, id: number, undo: Undo): Promise<void>;
}

export type Reportables = Partial<Record<ReportKind, Reportable>>;

export const joinLines = (...lines: (string | null)[]) => lines.filter(Boolean).join("\n");
