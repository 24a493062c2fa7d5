import { useMutation } from "@tanstack/react-query";
import { useTopic } from "../../lib/push.ts";
import { useMe } from "../accounts/index.ts";

/** For the shell: shows the signed-in user as online. */
export function useStayConnected(): void {
  const me = useMe();
  useTopic(me ? `online:${me.id}` : null, () => undefined);
}

/** A change between the reader and someone else. */
export function usePeopleAction<Input = void>(failure: string, act: (input: Input) => Promise<unknown>) {
  return useMutation({ mutationFn: act, meta: { failure } });
}
