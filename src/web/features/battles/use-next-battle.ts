import { useMutation } from "@tanstack/react-query";
import { useNavigate } from "react-router";
import { t } from "../../../contract/words.ts";
import { api } from "../../lib/api.ts";
import { battlePath } from "../../lib/paths.ts";
import { toast } from "../../lib/toast.ts";

export const NO_NEXT_BATTLE = t("No other live battle is waiting for your vote.");

/** Goes to a live battle that the reader hasn't judged. */
export function useNextBattle(after: number) {
  const navigate = useNavigate();
  return useMutation({
    mutationFn: () => api("GET /api/battles/next", { query: { after } }),
    onSuccess(next) {
      if (next) navigate(battlePath(next));
      else toast({ title: t("You're all caught up"), description: NO_NEXT_BATTLE });
    },
    meta: { failure: t("Couldn't find the next battle") },
  });
}
