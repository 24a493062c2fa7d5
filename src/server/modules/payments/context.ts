import { PAYMENTS_NOT_SET_UP } from "../../../contract/payments.ts";
import { msg } from "../../../contract/words.ts";
import type { Db } from "../../platform/database/index.ts";
import { unavailable } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Provider } from "./providers/provider.ts";

export interface PaymentOptions {
  /** Agreements belong to a later module. */
  hasSignedAgreement(db: Db, userId: number): Promise<boolean>;
}

export interface Payments extends PaymentOptions {
  platform: Platform;
  provider: Provider | null;
}

export function requireProvider({ provider }: Payments): Provider {
  if (!provider) throw unavailable("payments_not_set_up", PAYMENTS_NOT_SET_UP);
  return provider;
}

/** For a call that someone is waiting on. The cause is for the operator's log, since it may name their keys. */
export async function awaitProvider<T>({ platform }: Payments, call: Promise<T>): Promise<T> {
  try {
    return await call;
  } catch (err) {
    platform.log.error({ err }, "a call to the payment provider failed");
    throw unavailable(
      "provider_failed",
      msg("The payment provider couldn't do that just now. Try again shortly."),
    );
  }
}
