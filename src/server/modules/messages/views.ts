import { sql } from "kysely";
import type { Person } from "../../../contract/api/accounts.ts";
import type {
  Box,
  Conversation,
  ConversationSummary,
  Message,
  MessagePage,
} from "../../../contract/api/messages.ts";
import { cleanLine, excerpt } from "../../../contract/text.ts";
import { t } from "../../../contract/words.ts";
import { type Db, desc, readPage } from "../../platform/database/index.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { loadPeople } from "../accounts/index.ts";
import { areFriends, maySee, wantsToSee } from "../social/index.ts";
import { loadAttachments } from "./attachments.ts";
import { loadPair } from "./pairs.ts";
import { decideTerms } from "./rules.ts";
import type { MessageRow } from "./tables.ts";

const PREVIEW_LENGTH = 80;

const other = sql.ref<number>("conversations.otherId");

const unread = sql<number>`(
  select count(*) from messages received
  where received.recipient_id = conversations.user_id and received.sender_id = conversations.other_id
    and received.id > conversations.read_up_to
)`;

/** A request becomes a chat by itself when the two become friends. */
function conversationsIn(db: Db, userId: number, box: Box) {
  const mine = db.selectFrom("conversations").where("userId", "=", userId);
  const isChat = sql<boolean>`(standing = 'accepted' or ${areFriends(userId, other)})`;
  if (box === "chats") return mine.where(isChat).where(maySee(userId, other));
  return mine
    .where("standing", "=", "requested")
    .where((eb) => eb.not(isChat))
    .where(wantsToSee(userId, other));
}

function previewOf({ removed, content, attachmentKind }: MessageRow): string {
  if (removed) return t("Removed by a moderator");
  return (
    excerpt(cleanLine(content), PREVIEW_LENGTH) ||
    t("Shared a {kind, select, post {post} other {battle}}", { kind: attachmentKind ?? "" })
  );
}

export async function listConversations(
  db: Db,
  userId: number,
  { box, before, ...page }: MessagePage & { box: Box },
): Promise<ConversationSummary[]> {
  let query = conversationsIn(db, userId, box)
    .innerJoin("messages", "messages.id", "lastMessageId")
    .selectAll("messages")
    .select(["otherId", unread.as("unread")]);
  if (before) query = query.where("lastMessageId", "<", before);
  const rows = await readPage(query, page, [desc("lastMessageId")]);
  const people = await loadPeople(
    db,
    rows.map(({ otherId }) => otherId),
  );
  return rows.map((row) => ({
    id: row.id,
    person: people.get(row.otherId),
    isMine: row.senderId === userId,
    preview: previewOf(row),
    unread: row.unread,
    createdAt: row.createdAt.toISOString(),
  }));
}

export function countWaiting(db: Db, userId: number) {
  const unreadInChats = conversationsIn(db, userId, "chats")
    .whereRef("lastMessageId", ">", "readUpTo")
    .where(wantsToSee(userId, other))
    .select(sql`coalesce(sum(${unread}), 0)::int`.as("total"));
  const requests = conversationsIn(db, userId, "requests").select(sql`count(*)`.as("total"));
  return db
    .selectNoFrom([sql<number>`${unreadInChats}`.as("unread"), sql<number>`${requests}`.as("requests")])
    .executeTakeFirstOrThrow();
}

export async function viewConversation(db: Db, userId: number, person: Person): Promise<Conversation> {
  const side = await db
    .selectFrom("conversations")
    .select(unread.as("unread"))
    .where((eb) => eb.and({ userId, otherId: person.id }))
    .executeTakeFirst();
  return { person, unread: side?.unread ?? 0, ...decideTerms(await loadPair(db, userId, person.id)) };
}

const refOf = ({ attachmentKind: kind, attachmentId: id }: MessageRow) => (kind && id ? { kind, id } : null);

export async function viewMessages(db: Db, rows: MessageRow[], viewer: Viewer): Promise<Message[]> {
  const viewAttachment = await loadAttachments(
    db,
    rows.flatMap((row) => refOf(row) ?? []),
    viewer,
  );
  return rows.map((row) => {
    const ref = row.removed ? null : refOf(row);
    return {
      id: row.id,
      isMine: row.senderId === viewer.id,
      content: row.removed ? "" : row.content,
      isRemoved: row.removed,
      attachment: ref && viewAttachment(ref),
      createdAt: row.createdAt.toISOString(),
    };
  });
}

export async function listMessages(
  db: Db,
  viewer: Viewer,
  otherId: number,
  { before, ...page }: MessagePage,
) {
  let query = db
    .selectFrom("messages")
    .selectAll()
    .where(sql`least(sender_id, recipient_id)`, "=", Math.min(viewer.id, otherId))
    .where(sql`greatest(sender_id, recipient_id)`, "=", Math.max(viewer.id, otherId));
  if (before) query = query.where("id", "<", before);
  return viewMessages(db, await readPage(query, page, [desc("id")]), viewer);
}
