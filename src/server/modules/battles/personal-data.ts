import { sql } from "kysely";
import { DELETED_NAME } from "../../../contract/accounts.ts";
import { isBeforeStart } from "../../../contract/battles.ts";
import { hasStakes, totalPrizes } from "../../../contract/stakes.ts";
import { t, word } from "../../../contract/words.ts";
import type { Db } from "../../platform/database/index.ts";
import { countRows, type Obstacle, type PersonalData, worded } from "../../platform/personal-data.ts";
import type { Platform } from "../../platform/platform.ts";
import { type Titled, titleOf, withTitle } from "../../platform/titles.ts";
import { signalNotified } from "../notifications/index.ts";
import { leaveSeat } from "./entries.ts";
import { seatJudges } from "./judges.ts";
import { changeBattle, type LockedBattle, takeStep } from "./life-cycle.ts";
import { rulesOf } from "./managers.ts";
import { markAccepted } from "./review/parties.ts";
import type { BattleRow } from "./tables.ts";
import { isInEndedBattle } from "./votes/guest-votes.ts";
import { NO_TRACES } from "./votes/traces.ts";

/** The battles that haven't ended and that this person hosts, has entered or judges. */
function loadUnfinished(db: Db, userId: number) {
  return db
    .selectFrom("battles")
    .leftJoin("entries", (join) =>
      join.onRef("entries.battleId", "=", "battles.id").on("entries.userId", "=", userId),
    )
    .selectAll("battles")
    .select(sql<boolean>`coalesce(not entries.forfeited, false)`.as("isCompeting"))
    .where("endedAt", "is", null)
    .where(
      sql<boolean>`(
        host_id = ${userId} or entries.id is not null
        or battles.id in (select battle_id from judges where judges.user_id = ${userId})
      )`,
    )
    .orderBy("battles.id")
    .execute();
}
type Unfinished = Awaited<ReturnType<typeof loadUnfinished>>[number];

/** A managed battle is its manager's to cancel. */
const isCancelledWithHost = (battle: BattleRow, userId: number) =>
  battle.hostId === userId && !battle.manager && isBeforeStart(battle.status);

function obstacleIn(battle: Unfinished, userId: number): Obstacle[] {
  const { id, status, hostId, isCompeting } = battle;
  const title = titleOf(battle);
  const path = `/battle/${id}`;
  if (hostId === userId && !isBeforeStart(status) && totalPrizes(battle) > 0) {
    return [
      {
        text: t("Your prizes are set aside for “{title}”. Wait until its result is final.", { title }),
        path,
      },
    ];
  }
  if (isCompeting && status === "review" && hasStakes(battle)) {
    return [
      {
        text: t("Credits are at stake in “{title}”. Accept its result, or wait until it is final.", {
          title,
        }),
        path,
      },
    ];
  }
  return [];
}

function consequenceIn(battle: Unfinished, userId: number): string {
  const { status, hostId, isCompeting, entryFee } = battle;
  const title = titleOf(battle);
  if (isCancelledWithHost(battle, userId))
    return t("“{title}” is cancelled, and any entry fees go back.", { title });
  if (isCompeting && status === "open") return t("You withdraw from “{title}”.", { title });
  if (isCompeting && status === "review" && !rulesOf(battle).carriesForward)
    return t("You accept the result of “{title}”.", { title });
  if (isCompeting)
    return entryFee > 0
      ? t("You forfeit “{title}” and its entry fee: your opponent wins.", { title })
      : t("You forfeit “{title}”: your opponent wins.", { title });
  return hostId === userId && entryFee > 0
    ? t("“{title}” goes on without you. Your share as its host goes to the site.", { title })
    : t("“{title}” goes on without you.", { title });
}

async function leave(platform: Platform, tx: Db, battle: LockedBattle, userId: number): Promise<void> {
  if (battle.endedAt) return;
  if (isCancelledWithHost(battle, userId))
    return takeStep(platform, tx, battle, { kind: "cancel", reason: "host" });

  const seat = battle.seats.find((candidate) => candidate.userId === userId);
  if (seat && battle.status === "review") return markAccepted(tx, [seat]);
  if (seat) return leaveSeat(platform, tx, battle, seat.id);

  // Once voting has begun the panel is on record, and a judge who never picks counts for nothing.
  if (!isBeforeStart(battle.status)) return;
  const panel = battle.judges.map((judge) => judge.userId).filter((id) => id !== userId);
  await seatJudges(tx, battle.id, panel);
}

/** Entries and votes stay, since results rest on them. What they show of the person goes. */
async function stripRecord(tx: Db, userId: number): Promise<void> {
  const entries = tx.selectFrom("entries").select("id").where("userId", "=", userId);
  await tx.deleteFrom("entryClips").where("entryId", "in", entries).execute();
  await tx.deleteFrom("disputes").where("entryId", "in", entries).execute();
  await tx
    .updateTable("entries")
    .set({ streamId: null, onAir: false })
    .where("userId", "=", userId)
    .execute();
  await tx.updateTable("judges").set({ verdict: "" }).where("userId", "=", userId).execute();
  await tx.updateTable("battles").set({ description: "" }).where("hostId", "=", userId).execute();
  // Until the battle ends, forgetting the browser would let it vote again as a guest.
  const browserId = sql<string | null>`case when not ${isInEndedBattle} then browser_id end`;
  await tx
    .updateTable("votes")
    .set({ ...NO_TRACES, browserId })
    .where("userId", "=", userId)
    .where("networkHash", "is not", null)
    .execute();
}

export const personalData = (platform: Platform): PersonalData => ({
  exportData: (_db, userId) => ({
    hosted: worded(
      withTitle<Titled>,
      sql`
      select id, title, title_phrase, description, arena, status, entry_fee, prize, runner_up_prize, bonus, created_at, ended_at
      from battles where host_id = ${userId} order by id`,
    ),
    entries: worded(
      withTitle<Titled>,
      sql`
      select battle_id, title, title_phrase, side, status, outcome, winner_entry_id = entries.id as won, forfeited,
        array(select media_id from entry_clips where entry_id = entries.id order by round) as media_ids,
        (select reason from disputes where entry_id = entries.id) as dispute, entries.created_at
      from entries join battles on battles.id = battle_id where user_id = ${userId} order by entries.id`,
    ),
    votes: sql`
      select battle_id, round, entry_id, vote_type, receipt, void_reason, created_at
      from votes where user_id = ${userId} order by created_at`,
    judged: sql`select battle_id, entry_id as pick, scores, verdict from judges where user_id = ${userId}`,
    invitations: sql`select battle_id, declined, withdrew from invitations where user_id = ${userId}`,
    muted: sql`select battle_id from battle_mutes where user_id = ${userId}`,
    followed: sql`select battle_id from battle_follows where user_id = ${userId}`,
  }),

  obstacles: async (db, userId) =>
    (await loadUnfinished(db, userId)).flatMap((battle) => obstacleIn(battle, userId)),

  async consequences(db, userId) {
    const unfinished = await loadUnfinished(db, userId);
    // A manager describes what becomes of the battles that it runs for this host.
    const own = unfinished.filter(({ manager, isCompeting }) => isCompeting || !manager);
    const played = sql`
      entries join battles on battles.id = battle_id where user_id = ${userId} and ended_at is not null`;
    const finished = await countRows(db, played);
    return [
      ...own.map((battle) => consequenceIn(battle, userId)),
      ...(finished
        ? [
            t(
              "In {finished, plural, one {your finished battle} other {your # finished battles}} the result stands, with “{deletedName}” and no clip.",
              { finished, deletedName: word(DELETED_NAME) },
            ),
          ]
        : []),
    ];
  },

  async erase(tx, userId) {
    await tx.deleteFrom("invitations").where("userId", "=", userId).execute();
    await tx.deleteFrom("battleMutes").where("userId", "=", userId).execute();
    await tx.deleteFrom("battleFollows").where("userId", "=", userId).execute();
    for (const { id } of await loadUnfinished(tx, userId)) {
      await changeBattle(platform, tx, id, (_tx, battle) => leave(platform, tx, battle, userId));
    }
    await stripRecord(tx, userId);
    const entered = sql`select 'battle:' || battle_id from entries where user_id = ${userId}`;
    await signalNotified(platform, tx, entered);
  },
});
