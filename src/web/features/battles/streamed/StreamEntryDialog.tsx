import { useMutation } from "@tanstack/react-query";
import { useLocation, useNavigate } from "react-router";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import { STREAMED } from "../../../../contract/battles.ts";
import { formatCredits } from "../../../../contract/credits.ts";
import { t } from "../../../../contract/words.ts";
import { useAgreedFee } from "../../../lib/agreed-fee.ts";
import { api } from "../../../lib/api.ts";
import { battlePath, showsBattle } from "../../../lib/paths.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Form } from "../../../ui/Field.tsx";
import { useMe } from "../../accounts/index.ts";
import { GoLiveDialog } from "../../live/index.ts";
import { StakesTerms } from "../parts/StakesTerms.tsx";
import { entryBy } from "../sides.ts";
import { waitingText } from "../wording.ts";

/** First the seat, and then the camera. */
export function StreamEntryDialog({ battle, onClose }: { battle: Battle; onClose(): void }) {
  const { id, entryFee, startsAt } = battle;
  const navigate = useNavigate();
  const location = useLocation();
  const isSeated = entryBy(battle, useMe()?.id) !== undefined;
  const withFee = useAgreedFee(entryFee);
  const takeSeat = useMutation({
    mutationFn: () =>
      withFee((entryFee) => api("POST /api/battles/:id/entries", { params: { id }, body: { entryFee } })),
    onSuccess() {
      // The rival can be seen only on the battle's own page.
      const isElsewhere = !showsBattle(location, id);
      if (isElsewhere) navigate(battlePath(battle));
      if (isElsewhere || startsAt) onClose();
    },
  });
  if (isSeated && !takeSeat.isPending) return <GoLiveDialog battleId={id} onClose={onClose} />;

  return (
    <Dialog title={t("Battle live")} description={waitingText(battle)} onClose={onClose}>
      <Form onSubmit={takeSeat.mutate} error={takeSeat.error}>
        <p>
          {t("You and your rival stream side by side, and the recordings become your entries.")}
          {startsAt && ` ${t("Be on air by the start, or you forfeit.")}`}{" "}
          {t(
            "If your stream drops, you have {graceSeconds, plural, one {# second} other {# seconds}} to come back.",
            {
              graceSeconds: STREAMED.graceSeconds,
            },
          )}
        </p>
        <StakesTerms battle={battle} />
        <Button type="submit" busy={takeSeat.isPending}>
          {entryFee > 0
            ? t("Pay {credits} and enter", { credits: formatCredits(entryFee) })
            : t("Enter battle")}
        </Button>
      </Form>
    </Dialog>
  );
}
