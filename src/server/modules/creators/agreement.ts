import type { Selectable } from "kysely";
import type { Agreement, Signature } from "../../../contract/api/creators.ts";
import { AGREEMENT_VERSION, REVENUE_SPLIT } from "../../../contract/creators.ts";
import { msg } from "../../../contract/words.ts";
import type { Db } from "../../platform/database/index.ts";
import { forbidden } from "../../platform/errors.ts";
import type { AgreementsTable } from "./tables.ts";

function toAgreement({ signedAt, ...signed }: Selectable<AgreementsTable>): Agreement {
  return { ...signed, agreementDate: signedAt.toISOString(), revenueSplit: REVENUE_SPLIT };
}

/** Only the current version counts: when the terms change, everyone signs again. */
export async function loadAgreement(db: Db, userId: number): Promise<Agreement | null> {
  const row = await db
    .selectFrom("creatorAgreements")
    .selectAll()
    .where((eb) => eb.and({ userId, version: AGREEMENT_VERSION }))
    .executeTakeFirst();
  return row ? toAgreement(row) : null;
}

export async function hasSignedAgreement(db: Db, userId: number): Promise<boolean> {
  return (await loadAgreement(db, userId)) !== null;
}

export async function assertSigned(db: Db, userId: number): Promise<void> {
  if (await hasSignedAgreement(db, userId)) return;
  throw forbidden("agreement_needed", msg("Sign the influencer agreement first."));
}

/** Signing a version again corrects the details, and keeps the first date. */
export async function signAgreement(
  db: Db,
  userId: number,
  { influencerName, businessName, taxId }: Pick<Signature, "influencerName" | "businessName" | "taxId">,
): Promise<Agreement> {
  const details = { influencerName, businessName: businessName ?? "", taxId: taxId ?? "" };
  const row = await db
    .insertInto("creatorAgreements")
    .values({ userId, version: AGREEMENT_VERSION, ...details })
    .onConflict((signed) => signed.columns(["userId", "version"]).doUpdateSet(details))
    .returningAll()
    .executeTakeFirstOrThrow();
  return toAgreement(row);
}
