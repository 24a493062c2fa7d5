import { useMutation } from "@tanstack/react-query";
import type { ReportCase, Resolution } from "../../../../contract/api/moderation.ts";
import type { ReportKind } from "../../../../contract/moderation.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { toast } from "../../../lib/toast.ts";
import { Button } from "../../../ui/Button.tsx";
import { suspensionOf, warningOf } from "./DisciplineButtons.tsx";
import { type Order, OrderButton } from "./OrderButton.tsx";
import { CASE_TEXTS } from "./wording.ts";

const REMOVALS: Partial<Record<ReportKind, string>> = {
  user: t("Its name, bio and photo are cleared. The account stays."),
  battle: t("They are cleared. The battle goes on."),
  tournament: t("They are cleared, in its matches too. The tournament goes on."),
  entry: t(
    "Its clips go. If the battle hasn't ended, the entrant is disqualified for good, and your name and reason are public.",
  ),
  qualifier_entry: t(
    "Its clip goes. Unless the qualifier has been ranked, the entrant is out of the tournament.",
  ),
  stream: t("It goes, with its replay. If it is on air, it ends for good."),
  ad: t("It stops running, and its file goes. It can be restored."),
};

export function CaseActions({
  report: { id, kind, author, closing, isRemoved, mayAct },
}: {
  report: ReportCase;
}) {
  const isTitleOnly = kind === "battle" || kind === "tournament";
  const texts = CASE_TEXTS[kind];
  const sender = (action: Resolution["action"]) => (order?: Order) =>
    api("POST /api/admin/reports/:id/resolve", { params: { id }, body: { ...order, action } });
  const dismiss = useMutation({
    mutationFn: () => sender("dismiss")(),
    onSuccess: () => toast({ title: t("Report dismissed") }),
    meta: { failure: t("Couldn't dismiss the report") },
  });

  if (closing) {
    if (!isRemoved || !mayAct) return null;
    return (
      <div className="action-row">
        <OrderButton
          label={t("Restore")}
          question={texts.restore}
          consequence={isTitleOnly ? t("They show again.") : t("It shows again, with its files.")}
          done={t("Restored")}
          send={sender("restore")}
        />
      </div>
    );
  }
  const offersRemoval = texts.alsoRemove;
  return (
    <div className="action-row">
      {!mayAct && (
        <p className="me-auto text-muted">{t("Its author is an admin too, so you can only dismiss it.")}</p>
      )}
      <Button variant="soft" busy={dismiss.isPending} onClick={() => dismiss.mutate()}>
        {t("Dismiss")}
      </Button>
      {mayAct && (
        <>
          <OrderButton {...warningOf(author.username)} offersRemoval={offersRemoval} send={sender("warn")} />
          <OrderButton
            {...suspensionOf(author.username)}
            offersRemoval={offersRemoval}
            send={sender("suspend")}
          />
          <OrderButton
            variant="solid"
            label={t("Remove")}
            question={texts.remove}
            consequence={
              REMOVALS[kind] ??
              t("It goes at once, and so do its files, wherever they are used. It can be restored.")
            }
            done={t("Removed")}
            send={sender("remove")}
          />
        </>
      )}
    </div>
  );
}
