// The signed ranking, as pages and as a spreadsheet show it.
import { sql } from "kysely";
import type { Page } from "../../../contract/api/fields.ts";
import type { QualifierPlace } from "../../../contract/api/qualifiers-views.ts";
import { groupBy } from "../../../contract/group-by.ts";
import type { JudgesEvidence } from "../../../contract/qualifiers/by-judges.ts";
import { ABSENCE_NAMES } from "../../../contract/qualifiers/limits.ts";
import type { RecordHead, RecordPlace } from "../../../contract/qualifiers/record.ts";
import { isNamed } from "../../../contract/tournaments.ts";
import { type Message, msg, t, word } from "../../../contract/words.ts";
import { anyOf, asc, type Db, Lookup, readPage } from "../../platform/database/index.ts";
import { loadCrewNames, loadEntrants } from "../tournaments/index.ts";
import { loadEntryClips } from "./gallery.ts";
import { loadEvidenceText, loadHead, loadLabelledHead } from "./record.ts";

const absencesIn = ({ entrants }: RecordHead) => new Map(entrants.map(({ userId, left }) => [userId, left]));

export async function viewPlaces(db: Db, head: RecordHead, places: RecordPlace[]): Promise<QualifierPlace[]> {
  const userIds = places.map(({ userId }) => userId);
  const [people, clips] = [
    await loadEntrants(db, head.tournamentId, userIds),
    await loadEntryClips(db, head.tournamentId, userIds),
  ];
  const entries = new Lookup(
    await db
      .selectFrom("tournamentEntrants")
      .select(["userId as id", "arrival"])
      .where("tournamentId", "=", head.tournamentId)
      .where("userId", "=", anyOf(userIds))
      .execute(),
  );
  const absences = absencesIn(head);
  return places.map(({ userId, ...place }) => ({
    ...place,
    user: people.get(userId),
    left: absences.get(userId) ?? null,
    entryId: entries.get(userId).arrival,
    clip: clips.get(userId) ?? null,
  }));
}

/** By the names that the ranking shows, which for a crew is the crew's. */
async function findNamed(db: Db, id: number, places: RecordPlace[], search: string) {
  const people = await loadEntrants(
    db,
    id,
    places.map(({ userId }) => userId),
  );
  return places.filter(({ userId }) => isNamed(people.get(userId), search));
}

export async function listRanking(
  db: Db,
  id: number,
  { search, from = 1, ...page }: Page & { search?: string; from?: number },
): Promise<QualifierPlace[]> {
  const head = await loadHead(db, id);
  const onward = head.ranking.slice(from - 1);
  const listed = (search ? await findNamed(db, id, onward, search) : onward).map(({ place }) => place);
  const places = sql<{ place: number }>`(select unnest(${listed}::int[]) as place)`;
  const rows = await readPage(db.selectFrom(places.as("places")).select("place"), page, [asc("place")]);
  return viewPlaces(
    db,
    head,
    rows.flatMap(({ place }) => head.ranking[place - 1] ?? []),
  );
}

type Row = Record<string, string | number | null | undefined>;

export async function scoreSheet(
  db: Db,
  id: number,
  leaningsOf: (evidence: JudgesEvidence) => Promise<Map<number, number>>,
): Promise<{ columns: Record<string, Message>; rows: Iterable<Row> }> {
  const head = await loadLabelledHead(db, id);
  const [{ usernames }, absences] = [head.labels, absencesIn(head)];
  const crews = (await loadCrewNames(db, [id]))(id);
  const columns = {
    place: msg("Place"),
    username: msg("Username"),
    ...(crews.size > 0 && { crew: msg("Crew") }),
    outcome: msg("Outcome"),
    score: msg("Score"),
    count: msg("Times judged"),
    tieBreak: msg("Tie-break"),
  };
  const places = head.ranking.map(({ isThrough, ...place }) => {
    const left = absences.get(place.userId);
    const outcome = isThrough ? t("Goes through") : left && word(ABSENCE_NAMES[left]);
    return { ...place, username: usernames[place.userId], crew: crews.get(place.userId), outcome };
  });
  if (head.rankedBy !== "judges") return { columns: { ...columns, margin: msg("Margin") }, rows: places };

  const evidence: JudgesEvidence = JSON.parse(await loadEvidenceText(db, id));
  const [leaning, cardsOf] = [await leaningsOf(evidence), groupBy(evidence.cards, ({ userId }) => userId)];
  const headings = evidence.criteria.map(({ name, weight }) =>
    msg("{name} (weight {weight})", { name, weight }),
  );
  const numbered = <Value>(values: Value[]) =>
    Object.fromEntries(values.map((value, index) => [`criterion${index}`, value]));
  function* cardRows(): Generator<Row> {
    for (const place of places) {
      if (!cardsOf.has(place.userId)) yield place;
      for (const { judgeId, scores } of cardsOf.get(place.userId) ?? [])
        yield { ...place, judge: usernames[judgeId], leaning: leaning.get(judgeId), ...numbered(scores) };
    }
  }
  return {
    columns: {
      ...columns,
      judge: msg("Judge"),
      leaning: msg("Judge's leaning"),
      ...numbered(headings.length > 0 ? headings : [msg("Overall")]),
    },
    rows: cardRows(),
  };
}
