// What the demo has seeded. A real site never has these tables, so no migration makes them.
import { sql } from "kysely";
import type { Db } from "../../server/platform/database/index.ts";

declare module "../../server/platform/database/tables.ts" {
  interface Tables {
    /** What is written only once, and has been. */
    demoSteps: { name: string };
    /** The sample videos, photos and sounds. */
    demoClips: { name: string; mediaId: number };
    /** A row for each time that a fixture was staged. */
    demoBattles: { battleId: number; fixture: string };
    demoChallenges: { title: string; challengeId: number };
    demoTournaments: { tournamentId: number; title: string };
  }
}

export async function createDemoTables(db: Db): Promise<void> {
  await sql`
    create table if not exists demo_steps (name text primary key);
    create table if not exists demo_clips (
      name text primary key,
      media_id integer not null references media on delete cascade
    );
    create table if not exists demo_battles (
      battle_id integer primary key references battles on delete cascade,
      fixture text not null
    );
    create table if not exists demo_challenges (
      title text primary key,
      challenge_id integer not null references challenges on delete cascade
    );
    create table if not exists demo_tournaments (
      tournament_id integer primary key references tournaments,
      title text not null
    )`.execute(db);
}
