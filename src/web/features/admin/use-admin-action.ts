import { useMutation } from "@tanstack/react-query";
import { refresh } from "../../lib/queries.ts";

/** Fetches again the admin pages' data, and `paths` besides. */
export const refreshAdmin = (...paths: string[]) => refresh("/api/admin", ...paths);

/** A change that needs no form. `paths` are the public data that it affects. */
export function useAdminAction<Input = void>(act: (input: Input) => Promise<unknown>, paths: string[] = []) {
  return useMutation({
    mutationFn: act,
    // Also after a refusal, which often means that another admin got there first.
    onSettled: () => refreshAdmin(...paths),
    meta: { failure: "That didn't go through" },
  });
}
