import { useMutation } from "@tanstack/react-query";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { toast } from "../../../lib/toast.ts";
import { Button } from "../../../ui/Button.tsx";

export function DeclineButton({
  battleId: id,
  variant = "soft",
}: {
  battleId: number;
  variant?: "soft" | "outline";
}) {
  const decline = useMutation({
    mutationFn: () => api("POST /api/battles/:id/decline", { params: { id } }),
    onSuccess: () => toast({ title: t("Invitation declined") }),
    meta: { failure: t("Couldn't decline") },
  });
  return (
    <Button variant={variant} busy={decline.isPending} onClick={() => decline.mutate()}>
      {t("Decline")}
    </Button>
  );
}
