import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { t } from "../../../contract/words.ts";
import { api } from "../../lib/api.ts";
import { toast } from "../../lib/toast.ts";
import { Button } from "../../ui/Button.tsx";
import { ConfirmDialog } from "../../ui/Dialog.tsx";

export function DeleteReplayButton({ id, isPremium }: { id: number; isPremium: boolean }) {
  const [isAsking, setAsking] = useState(false);
  const remove = useMutation({
    mutationFn: () => api("DELETE /api/live/:id/replay", { params: { id } }),
    onSuccess: () => toast({ title: t("Replay deleted") }),
    meta: { failure: t("Couldn't delete the replay") },
  });
  return (
    <>
      <Button variant="soft" onClick={() => setAsking(true)}>
        {t("Delete replay")}
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={t("Delete this replay?")}
          description={
            isPremium
              ? t(
                  "Nobody will be able to watch it again, and every ticket is refunded from your wallet. You will owe what your wallet can't cover, and buyers get that once you have paid it.",
                )
              : t("Nobody will be able to watch it again.")
          }
          confirmLabel={t("Delete replay")}
          busy={remove.isPending}
          onConfirm={remove.mutate}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
