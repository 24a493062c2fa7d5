// What a judge sees and does. While judging is blind, nothing here names an entrant.
import type { Media } from "../../../../contract/api/media.ts";
import type { Desk, Marking } from "../../../../contract/api/qualifiers-desk.ts";
import { type Criterion, weightsOf } from "../../../../contract/criteria.ts";
import { JUDGING_SIGNAL } from "../../../../contract/qualifiers/limits.ts";
import { hasNotStarted } from "../../../../contract/tournaments.ts";
import { msg } from "../../../../contract/words.ts";
import type { Db } from "../../../platform/database/index.ts";
import { badInput, conflict, forbidden, notFound } from "../../../platform/errors.ts";
import type { Platform } from "../../../platform/platform.ts";
import { titleOf } from "../../../platform/titles.ts";
import { loadMedia } from "../../media/index.ts";
import { loadEntrants, loadTournament, organiserIds, recordJudge } from "../../tournaments/index.ts";
import { isJudging, qualifierOf } from "../field.ts";
import { whileJudging } from "../judging-window.ts";
import { dealEntries } from "./dealing.ts";
import { liveCards } from "./panel.ts";

export interface Seat {
  tournamentId: number;
  judgeId: number;
}

/** The little that a score needs, without the whole field. */
async function loadTerms(db: Db, { tournamentId, judgeId }: Seat) {
  const { stages, qualifierJudgeIds, ...hosts } = await db
    .selectFrom("tournaments")
    .select(["stages", "qualifierJudgeIds", "hostId", "cohostIds"])
    .where("id", "=", tournamentId)
    .executeTakeFirstOrThrow(() => notFound(msg("That tournament doesn't exist.")));
  if (!qualifierJudgeIds.includes(judgeId))
    throw forbidden("not_judge", msg("Only the judges of this tournament's qualifier can do that."));
  const { criteria = [], blind = false, judgesPerEntry } = stages[0] ?? {};
  return { organisers: organiserIds(hosts), criteria, blind, judgesPerEntry };
}

const cardsOf = (db: Db, { tournamentId, judgeId }: Seat) =>
  liveCards(db, tournamentId).where("judgeId", "=", judgeId);

/** A judge may be quicker than the job that deals. */
async function ensureDealt(platform: Platform, seat: Seat): Promise<void> {
  const { db } = platform;
  const any = await cardsOf(db, seat).select("card.id").limit(1).executeTakeFirst();
  if (!any) await dealEntries(platform, db, seat.tournamentId);
}

export async function viewDesk(platform: Platform, seat: Seat): Promise<Desk> {
  const { db } = platform;
  const { criteria, blind } = await loadTerms(db, seat);
  await ensureDealt(platform, seat);
  const tournament = await loadTournament(db, seat.tournamentId);
  const cards = await cardsOf(db, seat)
    .select(["card.id", "card.userId", "arrival", "scores", "hasConflict", "card.note", "feedback"])
    .orderBy("deal")
    .orderBy("card.id")
    .execute();
  const isBlind = blind && !qualifierOf(tournament).closedAt;
  const people = await loadEntrants(db, tournament.id, isBlind ? [] : cards.map(({ userId }) => userId));
  const whenShut = hasNotStarted(tournament.status) ? "waiting" : "closed";
  return {
    title: titleOf(tournament),
    criteria,
    status: isJudging(tournament) ? "open" : whenShut,
    cards: cards.map(({ userId, arrival, ...card }) => ({
      ...card,
      entrant: isBlind ? null : people.get(userId),
      entryId: arrival,
    })),
  };
}

const notOnDesk = () => notFound(msg("That entry isn't on your desk. It may have left the qualifier."));

export async function viewCardClip(db: Db, seat: Seat, cardId: string): Promise<Media> {
  const { blind } = await loadTerms(db, seat);
  const card = await cardsOf(db, seat)
    .select("qualifierMediaId")
    .where("card.id", "=", cardId)
    .executeTakeFirst();
  if (!card?.qualifierMediaId) throw notOnDesk();
  if (blind) await recordJudge(db, seat.tournamentId, seat.judgeId);
  const clip = (await loadMedia(db, [card.qualifierMediaId])).get(card.qualifierMediaId);
  // People often name themselves in a description.
  return blind ? { ...clip, altText: "" } : clip;
}

function checkMarking(criteria: Criterion[], { scores, hasConflict }: Marking): void {
  if (hasConflict && scores)
    throw badInput("bad_scores", msg("Give scores or declare a conflict of interest, not both.")).about(
      "scores",
    );
  const count = weightsOf(criteria).length;
  if (!hasConflict && scores?.length !== count)
    throw badInput(
      "bad_scores",
      msg("{count, plural, one {Give one score.} other {Give # scores, one for each criterion.}}", { count }),
    ).about("scores");
}

function writeCard(tx: Db, id: string, { scores = null, hasConflict = false, note, feedback }: Marking) {
  return tx
    .updateTable("qualifierCards")
    .set({ scores, hasConflict, note, feedback })
    .where("id", "=", id)
    .execute();
}

export async function markEntry(
  platform: Platform,
  seat: Seat,
  entry: { cardId: string } | { userId: number },
  marking: Marking,
): Promise<void> {
  const { criteria, blind, organisers, judgesPerEntry } = await loadTerms(platform.db, seat);
  // Or a judge could learn whose clip is whose, by where a score turns up.
  if (blind && "userId" in entry)
    throw conflict("blind", msg("Judging is blind, so score entries from your desk."));
  checkMarking(criteria, marking);
  await recordJudge(platform.db, seat.tournamentId, seat.judgeId);
  await ensureDealt(platform, seat);
  await whileJudging(platform, seat.tournamentId, async (tx) => {
    const card = await cardsOf(tx, seat)
      .select("card.id")
      .where((eb) =>
        "cardId" in entry ? eb("card.id", "=", entry.cardId) : eb("card.userId", "=", entry.userId),
      )
      .executeTakeFirstOrThrow(notOnDesk);
    await writeCard(tx, card.id, marking);
    if (marking.hasConflict && judgesPerEntry) await dealEntries(platform, tx, seat.tournamentId);
    for (const id of organisers) platform.push.signal(tx, `user:${id}`, JUDGING_SIGNAL);
  });
}

/** For sample content: deals an open qualifier, and fills in each card for which `mark` returns something. */
export async function fillDesks(
  platform: Platform,
  db: Db,
  tournamentId: number,
  mark: (card: { judgeId: number; userId: number }) => Marking | null,
): Promise<void> {
  await dealEntries(platform, db, tournamentId);
  const cards = await liveCards(db, tournamentId)
    .select(["card.id", "judgeId", "card.userId"])
    .orderBy("card.userId")
    .orderBy("judgeId")
    .execute();
  for (const { id, ...card } of cards) {
    const marking = mark(card);
    if (marking) await writeCard(db, id, marking);
  }
}
