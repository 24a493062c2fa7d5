import { addWord, fileReport } from "../../server/modules/moderation/index.ts";
import { postComments } from "../../server/modules/posts/index.ts";
import { type Db, now } from "../../server/platform/database/index.ts";
import { CASES, type SampleCase, WATCHED_WORDS } from "../content/reports.ts";
import { seedOnce } from "./once.ts";
import { castId } from "./people.ts";

async function addRemoval(tx: Db, thingId: number, { reason, appeal }: NonNullable<SampleCase["removal"]>) {
  const moderatorId = await castId(tx, "ada");
  const { id: caseId, authorId: userId } = await tx
    .updateTable("reportCases")
    .set({ outcome: "remove", closedBy: moderatorId, closingReason: reason, closedAt: now })
    .where((eb) => eb.and({ kind: "comment", thingId }))
    .returningAll()
    .executeTakeFirstOrThrow();
  const { id: decisionId } = await tx
    .insertInto("decisions")
    .values({ userId, moderatorId, action: "remove", reason, caseId, undo: {} })
    .returning("id")
    .executeTakeFirstOrThrow();
  if (appeal) await tx.insertInto("appeals").values({ decisionId, text: appeal }).execute();
}

async function addCase(
  tx: Db,
  { author, under, comment: text, reports, removal }: SampleCase,
): Promise<void> {
  const post = await tx
    .selectFrom("posts")
    .select("id")
    .where("userId", "=", await castId(tx, under))
    .where("privacy", "=", "public")
    .orderBy("id", "desc")
    .executeTakeFirst();
  if (!post) return;
  const authorId = await castId(tx, author);
  const { id } = await tx
    .insertInto("comments")
    .values({
      subjectKind: "post",
      subjectId: post.id,
      userId: authorId,
      content: text,
      removed: Boolean(removal),
    })
    .returning("id")
    .executeTakeFirstOrThrow();
  const { title, path } = await postComments.describe(tx, post.id);
  const copy = { authorId, text, mediaIds: [], context: { code: "on_post", title } as const, path };
  for (const [reporter, reason, ground] of reports) {
    await fileReport(
      tx,
      reporter && (await castId(tx, reporter)),
      { kind: "comment", id, ground, reason },
      copy,
    );
  }
  if (removal) await addRemoval(tx, id, removal);
}

export function seedReports(db: Db): Promise<void> {
  return seedOnce(db, "reports", async (tx) => {
    for (const word of WATCHED_WORDS) await addWord(tx, await castId(tx, "ada"), word);
    for (const sample of CASES) await addCase(tx, sample);
  });
}
