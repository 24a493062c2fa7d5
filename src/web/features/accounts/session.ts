import { useMutation, useQuery } from "@tanstack/react-query";
import type { Me } from "../../../contract/api/accounts.ts";
import type { Topic } from "../../../contract/push.ts";
import { api } from "../../lib/api.ts";
import { reconnect } from "../../lib/push-socket.ts";
import { apiQuery, queryClient, refresh } from "../../lib/queries.ts";
import { createStore } from "../../lib/store.ts";

const meQuery = apiQuery("GET /api/me");

/** The signed-in user: null for a guest, and undefined until that is known. */
export function useMe(): Me | null | undefined {
  const { data, isError } = useQuery(meQuery);
  return isError ? (data ?? null) : data;
}

/** The push topic for what concerns the signed-in user alone. */
export function useMyTopic(): Topic | null {
  const me = useMe();
  return me ? `user:${me.id}` : null;
}

/** Every answer may depend on who asked, so nothing fetched as the last person is kept. */
export function changeUser(me: Me | null): Promise<void> {
  queryClient.setQueryData(meQuery.queryKey, me);
  queryClient.removeQueries({ type: "inactive" });
  reconnect();
  return refresh("/api");
}

export function useSignOut() {
  return useMutation({
    mutationFn: () => api("POST /api/auth/sign-out"),
    onSuccess: () => changeUser(null),
    meta: { failure: "Couldn't sign out" },
  });
}

export interface SignInRequest {
  mode: "sign-up" | "sign-in" | "forgot";
  /** Why the sheet opened, such as "Join to cast your vote." */
  reason?: string;
  afterwards?(): void;
}

export const signInRequest = createStore<SignInRequest | null>(null);

/** Runs `action` now, or for a guest, once they have signed up or in, without leaving the page. */
export async function whenSignedIn(reason: string, action: () => void): Promise<void> {
  const me = await queryClient.ensureQueryData(meQuery).catch(() => null);
  if (me) action();
  else signInRequest.set({ mode: "sign-up", reason, afterwards: action });
}
