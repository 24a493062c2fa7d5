import { type NotificationKind, wordNotification } from "../../../contract/notifications.ts";
import type { Db } from "../../platform/database/index.ts";
import { loadPeople } from "../accounts/index.ts";

/** A thing by kind and id, such as `battle:12`. */
export type Thing = `${string}:${number}`;

/** Each person is told once per kind, subject, source and actor, so sending one again is safe. */
export interface Notice {
  kind: NotificationKind;
  to: number[];
  /** Who did it. Leave it out for news that a block or a mute must not hide. */
  actorId?: number | null;
  /** What it is about. */
  subject: Thing;
  /** What caused it, where one subject can cause many: a comment, a round. */
  source?: Thing;
  /** The subject's name. */
  title?: string;
  /** A second line. It is shortened to fit. */
  detail?: string;
  /** The page that it leads to. */
  path: string;
  /** Sends no email, even for a kind that has it. */
  inboxOnly?: boolean;
}

/** The notice as one sentence, for where it stands alone. */
export async function wordSubject(db: Db, { kind, title = "", actorId }: Notice): Promise<string> {
  const names = actorId ? [(await loadPeople(db, [actorId])).get(actorId).displayName] : [];
  return wordNotification({ kind, title, actorCount: names.length }, names)
    .map(({ text }) => text)
    .join("");
}
