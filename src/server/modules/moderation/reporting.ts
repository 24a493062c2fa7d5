import {
  type Ground,
  MODERATION_LIMITS as LIMITS,
  REPORTABLE_NAMES,
  type ReportKind,
} from "../../../contract/moderation.ts";
import { DAY_SECONDS } from "../../../contract/units.ts";
import { msg, word } from "../../../contract/words.ts";
import { type Db, readClock, secondsFromNow, transact } from "../../platform/database/index.ts";
import { badInput, notFound, Refusal } from "../../platform/errors.ts";
import { toStored } from "../../platform/phrases.ts";
import type { ReportPhrase } from "../../platform/report-phrases.ts";
import type { Description } from "../../platform/reportable.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { setGrant } from "../media/index.ts";
import { evidenceUse, isGone, lockPerson, type Moderation } from "./context.ts";
import { notifyModerators } from "./news.ts";

interface NewReport {
  kind: ReportKind;
  id: number;
  ground?: Ground;
  reason: string;
}

async function openCase(tx: Db, kind: ReportKind, thingId: number, authorId: number): Promise<number> {
  const open = await tx
    .selectFrom("reportCases")
    .select("id")
    .where((eb) => eb.and({ kind, thingId }))
    .where("closedAt", "is", null)
    .executeTakeFirst();
  if (open) return open.id;
  const created = await tx
    .insertInto("reportCases")
    .values({ kind, thingId, authorId })
    .returning("id")
    .executeTakeFirstOrThrow();
  return created.id;
}

/** Returns the report's id. A second one by the same person keeps the first one's copy of the thing. */
export function fileReport(
  db: Db,
  reporterId: number | null,
  { kind, id: thingId, ground, reason: said }: Omit<NewReport, "reason"> & { reason: string | ReportPhrase },
  { authorId, context, ...copy }: Description,
): Promise<number> {
  const [reason, phrase] = toStored(said);
  const reasonPhrase: ReportPhrase | null = ground ? { code: "ground", ground } : phrase;
  return transact(db, async (tx) => {
    await lockPerson(tx, authorId);
    const caseId = await openCase(tx, kind, thingId, authorId);
    const { id, mediaIds } = await tx
      .insertInto("reports")
      .values({ caseId, reporterId, reason, reasonPhrase, contextPhrase: context, ...copy })
      .onConflict((again) => again.columns(["caseId", "reporterId"]).doUpdateSet({ reason, reasonPhrase }))
      .returning(["id", "mediaIds"])
      .executeTakeFirstOrThrow();
    await setGrant(tx, evidenceUse(id), { mediaIds, audience: "moderators" });
    return id;
  });
}

async function assertMayReportMore(db: Db, reporterId: number): Promise<void> {
  const oldestCounted = await db
    .selectFrom("reports")
    .select("createdAt")
    .where("reporterId", "=", reporterId)
    .where("createdAt", ">", secondsFromNow(-DAY_SECONDS))
    .orderBy("createdAt", "desc")
    .offset(LIMITS.reportsPerDay - 1)
    .executeTakeFirst();
  if (!oldestCounted) return;
  const age = ((await readClock(db)).getTime() - oldestCounted.createdAt.getTime()) / 1000;
  const message = msg(
    "You can send {reportsPerDay, plural, one {# report} other {# reports}} a day. Try again later.",
    {
      reportsPerDay: LIMITS.reportsPerDay,
    },
  );
  throw new Refusal(429, "too_many_reports", message).retryAfter(DAY_SECONDS - age);
}

export async function report(moderation: Moderation, db: Db, viewer: Viewer, draft: NewReport) {
  const { things } = moderation;
  const { kind, id } = draft;
  const thing = (await things[kind].isVisible(db, id, viewer)) && (await things[kind].describe(db, id));
  if (!thing || (await isGone(db, thing.authorId)))
    throw notFound(msg("What you are reporting doesn't exist."));
  if (thing.authorId === viewer.id)
    throw badInput(
      "own_content",
      msg("You can't report your own {thing}.", { thing: word(REPORTABLE_NAMES[kind]) }),
    );
  await assertMayReportMore(db, viewer.id);
  return transact(db, async (tx) => {
    const reportId = await fileReport(tx, viewer.id, draft, thing);
    await notifyModerators(moderation, tx, reportId);
    return { id: reportId };
  });
}
