import { useQuery } from "@tanstack/react-query";
import { useEffect, useRef } from "react";
import type { Me } from "../../../contract/api/accounts.ts";
import type { Arrival } from "../../../contract/api/accounts-joining.ts";
import type { Topic } from "../../../contract/push.ts";
import type { Input } from "../../lib/api.ts";
import { reconnect } from "../../lib/push-socket.ts";
import { apiQuery, invalidateAll, queryClient } from "../../lib/queries.ts";
import { createStore } from "../../lib/store.ts";

export const meQuery = apiQuery("GET /api/me");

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
  return invalidateAll();
}

let tabs: BroadcastChannel | undefined;

/** Other tabs of this browser hold the same person's data. */
export function followSignOutInOtherTabs(): void {
  tabs = new BroadcastChannel("signed out");
  tabs.onmessage = () => location.reload();
}

export const reloadOtherTabs = () => tabs?.postMessage(null);

/** For the shell. When a login ends elsewhere, what was fetched with it leaves the screen. */
export function useDropOnSignOut(): void {
  const id = useMe()?.id;
  const before = useRef(id);
  useEffect(() => {
    if (before.current && before.current !== id) {
      queryClient.resetQueries({ predicate: ({ queryKey }) => queryKey[0] !== meQuery.queryKey[0] });
    }
    before.current = id;
  }, [id]);
}

export interface SignInRequest {
  /** `confirm` is for someone who is signed in, and has no password to show that it's them. */
  mode: "sign-up" | "sign-in" | "forgot" | "confirm";
  /** Why the sheet opened, such as "Join to cast your vote." */
  reason?: string;
  /** Not for an account that must wait for approval. */
  afterwards?(): void;
  onSignedIn?(me: Me): void;
  /** The vote that `afterwards` casts, in a form that outlives a trip to a provider. */
  vote?: { name: string; body: Input<"POST /api/battles/vote">["body"] };
  /** Where a provider has left off. */
  arrival?: Arrival;
}

export const signInRequest = createStore<SignInRequest | null>(null);

/** Runs `action` now, or for a guest, once they have signed up or in, without leaving the page. */
export async function whenSignedIn(
  reason: string,
  action: () => void,
  mode: SignInRequest["mode"] = "sign-up",
  vote?: SignInRequest["vote"],
): Promise<void> {
  const me = await queryClient.ensureQueryData(meQuery).catch(() => null);
  if (me) action();
  else signInRequest.set({ mode, reason, afterwards: action, vote });
}
