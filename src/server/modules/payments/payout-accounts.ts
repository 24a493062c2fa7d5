import type { PaymentSetup } from "../../../contract/api/payments.ts";
import { WALLET_SIGNAL } from "../../../contract/credits.ts";
import { msg } from "../../../contract/words.ts";
import type { Db } from "../../platform/database/index.ts";
import { badInput, conflict } from "../../platform/errors.ts";
import { isAdult, loadMe } from "../accounts/index.ts";
import { awaitProvider, type Payments, requireProvider } from "./context.ts";
import { loadGuardian, requireConsent } from "./guardians.ts";

export const accountOf = (db: Db, userId: number) =>
  db.selectFrom("payoutAccounts").select(["accountId", "status"]).where("userId", "=", userId);

export async function loadSetup(payments: Payments, userId: number): Promise<PaymentSetup> {
  const { platform, provider } = payments;
  const account = await accountOf(platform.db, userId).executeTakeFirst();
  return {
    provider: provider?.name ?? null,
    countries: provider?.countries ?? [],
    isAdult: await isAdult(platform.db, userId),
    hasAgreement: await payments.hasSignedAgreement(platform.db, userId),
    account: account?.status ?? "not_connected",
    guardian: await loadGuardian(platform.db, userId),
  };
}

export async function assertAgreement(
  { hasSignedAgreement }: Payments,
  db: Db,
  userId: number,
): Promise<void> {
  if (await hasSignedAgreement(db, userId)) return;
  throw conflict("agreement_needed", msg("Sign the influencer agreement first."));
}

/** Of two racing calls, the loser leaves an empty account at the provider, which nobody can reach. */
async function createAccount(payments: Payments, userId: number, chosenCountry?: string) {
  const { db } = payments.platform;
  const provider = requireProvider(payments);
  const { countries } = provider;
  const country = chosenCountry ?? (countries.length === 1 ? countries[0] : undefined);
  if (!country || !countries.includes(country)) {
    throw badInput(
      "bad_country",
      msg("Choose the country of your bank: one of {countries}.", { countries: countries.join(", ") }),
    ).about("country");
  }
  const { email } = await loadMe(db, userId);
  const accountId = await awaitProvider(payments, provider.createAccount({ userId, email, country }));
  await db
    .insertInto("payoutAccounts")
    .values({ userId, accountId })
    .onConflict((earlier) => earlier.doNothing())
    .execute();
  return accountOf(db, userId).executeTakeFirstOrThrow();
}

/** The provider's page for this person: its onboarding until that is done, and then its dashboard. */
export async function openAccount(payments: Payments, userId: number, country?: string): Promise<string> {
  const { db } = payments.platform;
  const provider = requireProvider(payments);
  await assertAgreement(payments, db, userId);
  await requireConsent(db, userId);
  const existing = await accountOf(db, userId).executeTakeFirst();
  const { accountId, status } = existing ?? (await createAccount(payments, userId, country));
  const url = status === "connected" ? provider.dashboardUrl(accountId) : provider.onboardingUrl(accountId);
  return awaitProvider(payments, url);
}

export async function syncAccount(payments: Payments, userId: number): Promise<void> {
  const { db, push } = payments.platform;
  const account = await accountOf(db, userId).executeTakeFirst();
  if (!account) return;
  const status = await requireProvider(payments).readAccount(account.accountId);
  if (status === account.status) return;
  await db.updateTable("payoutAccounts").set({ status }).where("userId", "=", userId).execute();
  push.signal(db, `user:${userId}`, WALLET_SIGNAL);
}
