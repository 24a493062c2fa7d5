// Who is notified of each event in a battle.

import { type RawBuilder, sql } from "kysely";
import type { Facts, NotificationEvent } from "../../../contract/notification-kinds.ts";
import type { Db } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { type Cause, notify } from "../notifications/index.ts";
import { allManagers } from "./managers.ts";
import { referees } from "./review/referees.ts";

const PEOPLE = {
  host: (id) => sql`select host_id as user_id from battles where id = ${id} and host_id is not null`,
  entrants: (id) => sql`
    select unnest(${sql.join(
      [
        sql`array[entries.user_id]`,
        ...allManagers().map((manager) => manager.teammates(sql.ref("entries.user_id"))),
      ],
      sql` || `,
    )}) as user_id
    from entries join battles on battles.id = battle_id where battle_id = ${id}`,
  judges: (id) => sql`select user_id from judges where battle_id = ${id}`,
  /** Those who have yet to answer, until the battle starts without them. */
  invitees: (id) => sql`
    select user_id from invitations join battles on battles.id = battle_id
    where battle_id = ${id} and not declined and live_at is null
    except select user_id from entries where battle_id = ${id}`,
  referees: (id) => sql`select unnest(${referees()}::integer[]) as user_id from battles where id = ${id}`,
} satisfies Record<string, (battleId: number) => RawBuilder<unknown>>;

/** `named` are those whom the sender names. Followers come in batches, from the job in news.ts. */
type Role = keyof typeof PEOPLE | "named" | "followers";

const EVERYONE: Role[] = ["entrants", "judges", "host", "followers"];

export const AUDIENCES = {
  invitation: ["named"],
  answered: ["invitees"],
  declined: ["host"],
  joined: ["entrants", "host"],
  withdrew: ["entrants", "host"],
  seats_filled: ["invitees"],
  judge_named: ["named"],
  judge_dropped: ["named"],
  judge_left: ["entrants", "host"],
  terms_changed: ["judges", "invitees"],
  clip_unplayable: ["named"],
  clip_too_long: ["named"],
  scheduled: ["entrants", "judges", "host"],
  voting_opened: EVERYONE,
  round_opened: EVERYONE,
  you_lead: ["named"],
  led_by: EVERYONE,
  level: EVERYONE,
  disputed: ["entrants", "judges", "host", "referees"],
  held: ["entrants", "judges", "host", "referees"],
  ruled: ["entrants", "judges", "host"],
  you_won: ["named"],
  won_by: EVERYONE,
  drawn: EVERYONE,
  cancelled: [...EVERYONE, "invitees"],
  no_opponent: EVERYONE,
  answer_ended: ["entrants", "followers"],
} satisfies Partial<Record<NotificationEvent, Role[]>>;

export type BattleNews = Extract<Facts, { event: keyof typeof AUDIENCES }> & Cause;

interface People {
  named?: number[];
  /** Someone to leave out, such as the moderator behind an event that names no actor. */
  except?: number | null;
  followers?: number[];
  /** For the later batches of followers. */
  onlyFollowers?: boolean;
}

export async function notifyAudience(
  platform: Platform,
  tx: Db,
  battleId: number,
  news: BattleNews,
  people: People = {},
) {
  const roles: Role[] = people.onlyFollowers ? ["followers"] : AUDIENCES[news.event];
  const told = new Set([people.except]);
  for (const role of roles) {
    const userIds =
      role === "named" || role === "followers" ? (people[role] ?? []) : await find(tx, role, battleId);
    const to = userIds.filter((id) => !told.has(id));
    for (const id of to) told.add(id);
    // A host may have dozens of battles, so their progress goes only to the inbox, as for a follower.
    const inboxOnly = role === "followers" || (role === "host" && roles.includes("followers"));
    await notify(platform, tx, { ...news, subject: `battle:${battleId}`, to, inboxOnly });
  }
}

async function find(db: Db, role: keyof typeof PEOPLE, battleId: number): Promise<number[]> {
  const { rows } = await sql<{ userId: number }>`${PEOPLE[role](battleId)}`.execute(db);
  return rows.map(({ userId }) => userId);
}
