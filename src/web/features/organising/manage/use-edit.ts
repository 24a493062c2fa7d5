import { useMutation } from "@tanstack/react-query";
import type { TournamentChanges } from "../../../../contract/api/tournaments-control.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { toast } from "../../../lib/toast.ts";

export function useEdit(id: number, onDone?: () => void) {
  return useMutation({
    mutationFn: (body: TournamentChanges) => api("PATCH /api/tournaments/:id", { params: { id }, body }),
    onSuccess() {
      toast({ title: t("Saved"), description: t("Everyone sees the change.") });
      onDone?.();
    },
  });
}
