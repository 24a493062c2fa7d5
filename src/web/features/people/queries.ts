import { useMutation } from "@tanstack/react-query";
import { PEOPLE_SIGNAL, PRESENCE_SIGNAL } from "../../../contract/social.ts";
import { useRefreshOn, useTopic } from "../../lib/push.ts";
import { refresh } from "../../lib/queries.ts";
import { useMe, useMyTopic } from "../accounts/session.ts";

const PRESENCE_QUIET_MS = 3_000;

/** For the shell: shows the signed-in user as online, and keeps what is known of people current. */
export function useStayConnected(): void {
  const me = useMe();
  const topic = useMyTopic();
  useTopic(me ? `online:${me.id}` : null, () => undefined);
  useRefreshOn(topic, PEOPLE_SIGNAL, "/api/users");
  useRefreshOn(topic, PEOPLE_SIGNAL, "/api/friends");
  useRefreshOn(topic, PRESENCE_SIGNAL, "/api/friends", PRESENCE_QUIET_MS);
}

/** A change between the reader and someone else. `paths` are what it can affect. */
export function usePeopleAction<Input = void>(
  failure: string,
  act: (input: Input) => Promise<unknown>,
  paths = ["/api/users", "/api/friends", "/api/search/users"],
) {
  return useMutation({ mutationFn: act, onSettled: () => refresh(...paths), meta: { failure } });
}
