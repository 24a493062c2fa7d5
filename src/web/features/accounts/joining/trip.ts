// Going to a provider unloads the app, so the tab keeps what it needs to carry on afterwards.
import type { Arrival } from "../../../../contract/api/accounts-joining.ts";
import { createSavedStore } from "../../../lib/store.ts";
import { type SignInRequest, signInRequest } from "../session.ts";

export interface Trip extends Pick<SignInRequest, "reason" | "vote"> {
  from: string;
  isConnecting?: boolean;
  /** A provider's answer can be handed in only once, and the page may be reloaded. */
  arrival?: Arrival;
}

export const savedTrip = createSavedStore<Trip | null>("provider-trip", null, "sessionStorage");

const isReturnPage = () => location.pathname.startsWith("/sign-in/");

export function leaveFor({ url }: { url: string }, isConnecting?: boolean): void {
  const { reason, vote } = signInRequest.get() ?? {};
  const here = location.pathname.replace(/^\/+/, "/") + location.search + location.hash;
  const from = isReturnPage() ? (savedTrip.get()?.from ?? "/") : here;
  savedTrip.set({ from, reason, vote, isConnecting });
  location.assign(url);
}
