import { useMutation } from "@tanstack/react-query";

/** A change that needs no form. */
export function useAdminAction<Input = void>(act: (input: Input) => Promise<unknown>) {
  return useMutation({ mutationFn: act, meta: { failure: "That didn't go through" } });
}
