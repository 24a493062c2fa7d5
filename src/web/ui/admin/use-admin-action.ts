import { useMutation } from "@tanstack/react-query";
import { t } from "../../../contract/words.ts";

/** A change that needs no form. */
export function useAdminAction<Input = void>(act: (input: Input) => Promise<unknown>) {
  return useMutation({ mutationFn: act, meta: { failure: t("That didn't go through") } });
}
