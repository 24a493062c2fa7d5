import type { Expression } from "kysely";
import { COMMENTS_SIGNAL } from "../../../contract/comments.ts";
import { msg } from "../../../contract/words.ts";
import type { Db } from "../../platform/database/index.ts";
import { notFound } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Viewer } from "../../platform/viewer.ts";

/** A kind is also the kind of the subject's push topic. */
export type SubjectKind = "battle" | "post";

/** What a comment is about. */
export interface Subject {
  subjectKind: SubjectKind;
  subjectId: number;
}

/** Who keeps order among a subject's comments. */
export interface Keepers {
  curatorId?: number;
  hostId?: number | null;
}

/** What a later module says about its things, so that they can have comments. */
export interface SubjectRules {
  isVisible(db: Db, id: number, viewer: Pick<Viewer, "id" | "role"> | null): Promise<boolean>;
  /** Its name, its page, who hears of comments on it, who may delete anyone's, and who may hide them. */
  describe(db: Db, id: number): Promise<Keepers & { title: string; path: string; ownerIds: number[] }>;
  /** The `curatorId` of `describe`, for a query. */
  curatorOf?(id: Expression<number>): Expression<number>;
  /** For a subject that can be deleted: keeps it until `tx` ends, or refuses because it is gone. */
  hold?(tx: Db, id: number): Promise<unknown>;
}

export type Subjects = Record<SubjectKind, SubjectRules>;

export async function assertVisible(
  db: Db,
  subjects: Subjects,
  { subjectKind, subjectId }: Subject,
  viewer: Viewer | null,
) {
  if (!(await subjects[subjectKind].isVisible(db, subjectId, viewer)))
    throw notFound(
      msg("{subjectKind, select, post {That post doesn't exist.} other {That battle doesn't exist.}}", {
        subjectKind,
      }),
    );
}

export function signalComments({ push }: Platform, db: Db, { subjectKind, subjectId }: Subject): void {
  push.signal(db, `${subjectKind}:${subjectId}`, COMMENTS_SIGNAL);
}

/** For comments that came or went. A battle's pushed state holds their total. */
export function signalNewTotal(platform: Platform, db: Db, subject: Subject): void {
  signalComments(platform, db, subject);
  if (subject.subjectKind === "battle") platform.push.signal(db, `battle:${subject.subjectId}`);
}
