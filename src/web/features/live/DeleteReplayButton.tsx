import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { api } from "../../lib/api.ts";
import { toast } from "../../lib/toast.ts";
import { Button } from "../../ui/Button.tsx";
import { ConfirmDialog } from "../../ui/Dialog.tsx";

export function DeleteReplayButton({ id, isPremium }: { id: number; isPremium: boolean }) {
  const [isAsking, setAsking] = useState(false);
  const remove = useMutation({
    mutationFn: () => api("DELETE /api/live/:id/replay", { params: { id } }),
    onSuccess: () => toast({ title: "Replay deleted" }),
    meta: { failure: "Couldn't delete the replay" },
  });
  return (
    <>
      <Button variant="soft" onClick={() => setAsking(true)}>
        Delete replay
      </Button>
      {isAsking && (
        <ConfirmDialog
          title="Delete this replay?"
          description={
            isPremium
              ? "Nobody will be able to watch it again, and every ticket is refunded from your wallet. You will owe what your wallet can't cover, and buyers get that once you have paid it."
              : "Nobody will be able to watch it again."
          }
          confirmLabel="Delete replay"
          busy={remove.isPending}
          onConfirm={remove.mutate}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
