// Which account each person at a provider signs in to. No token of theirs is kept.
import { PROVIDERS, type ProviderId } from "../../../../contract/joining.ts";
import { msg } from "../../../../contract/words.ts";
import { type Db, now } from "../../../platform/database/index.ts";
import { conflict } from "../../../platform/errors.ts";
import { isDuplicate } from "../availability.ts";

/** A person, as one provider knows them. */
export interface Subject {
  providerId: ProviderId;
  accountId: string;
}

export async function findConnected(db: Db, subject: Subject): Promise<number | undefined> {
  const row = await db
    .selectFrom("credentials")
    .select("userId")
    .where((eb) => eb.and(subject))
    .executeTakeFirst();
  return row?.userId;
}

export async function connectedProviders(db: Db, userId: number): Promise<ProviderId[]> {
  const rows = await db.selectFrom("credentials").select("providerId").where("userId", "=", userId).execute();
  return PROVIDERS.filter((id) => rows.some(({ providerId }) => providerId === id));
}

export async function connect(db: Db, userId: number, subject: Subject): Promise<void> {
  const row = { ...subject, createdAt: now, updatedAt: now };
  await db
    .insertInto("credentials")
    .values({ userId, ...row })
    .onConflict((earlier) => earlier.columns(["userId", "providerId"]).doUpdateSet(row))
    .execute()
    .catch((error) => {
      if (!isDuplicate(error)) throw error;
      throw conflict("connected_elsewhere", msg("That login already opens another account on this site."));
    });
}

export const disconnect = (db: Db, userId: number, providerId: ProviderId) =>
  db
    .deleteFrom("credentials")
    .where((eb) => eb.and({ userId, providerId }))
    .execute();
