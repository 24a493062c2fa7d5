import { useMutation } from "@tanstack/react-query";
import type { Tournament } from "../../../../contract/api/tournaments.ts";
import { formatCredits } from "../../../../contract/credits.ts";
import { t } from "../../../../contract/words.ts";
import { useAgreedFee } from "../../../lib/agreed-fee.ts";
import { api } from "../../../lib/api.ts";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Form } from "../../../ui/Field.tsx";
import { SpendButton } from "../../ledger/index.ts";
import { Payout } from "../page/Payout.tsx";

export function FeeDialog({ tournament, onClose }: { tournament: Tournament; onClose(): void }) {
  const { id, entryFee } = tournament;
  const withFee = useAgreedFee(entryFee);
  const enter = useMutation({
    mutationFn: () =>
      withFee((entryFee) => api("POST /api/tournaments/:id/entries", { params: { id }, body: { entryFee } })),
    onSuccess: onClose,
  });
  return (
    <Dialog
      title={t("Entry fee")}
      description={t(
        "You pay once. It comes back if you withdraw before the start, get no place, or the tournament is cancelled.",
      )}
      onClose={onClose}
    >
      <Form onSubmit={enter.mutate} error={enter.error}>
        <Payout tournament={tournament} />
        <SpendButton amount={entryFee} attempt={enter}>
          {t("Pay {credits}", { credits: formatCredits(entryFee) })}
        </SpendButton>
      </Form>
    </Dialog>
  );
}
