import { useMutation } from "@tanstack/react-query";
import { MODERATION_LIMITS } from "../../../contract/moderation.ts";
import { t } from "../../../contract/words.ts";
import { api } from "../../lib/api.ts";
import { useFields } from "../../lib/fields.ts";
import { toast } from "../../lib/toast.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Form, TextField } from "../../ui/Field.tsx";
import { type ReportTarget, reportRequest } from "./report-request.ts";
import { KIND_TEXTS } from "./wording.ts";

/** The chosen one opens the reporter's own text, which is kept as they wrote it. */
const GROUNDS = [
  t("Spam or a scam"),
  t("Harassment or hate"),
  t("Violence or danger"),
  t("Sexual content"),
  t("A child is at risk"),
  t("Stolen work or impersonation"),
  t("Something else"),
];

const SEPARATOR = ": ";

const close = () => reportRequest.set(null);

export function ReportDialog({ target }: { target: ReportTarget }) {
  const { values, set, bind } = useFields({ ground: "", reason: "" });
  const send = useMutation({
    mutationFn() {
      const reason = [values.ground, values.reason.trim()].filter(Boolean).join(SEPARATOR);
      return api("POST /api/reports", { body: { ...target, reason } });
    },
    onSuccess() {
      toast({ title: t("Report sent"), description: t("A moderator will look at it.") });
      close();
    },
  });
  const privacy =
    target.kind === "message" ? ` ${t("Moderators see this message, and none of the others.")}` : "";
  return (
    <Dialog
      title={KIND_TEXTS[target.kind].report}
      description={t("Its author won't learn who reported it.") + privacy}
      holdsWork={values.reason !== ""}
      onClose={close}
    >
      <Form onSubmit={send.mutate} error={send.error} fields={["reason"]}>
        <fieldset>
          <legend className="mb-1 font-bold">{t("What is wrong with it?")}</legend>
          {GROUNDS.map((ground) => (
            <label key={ground} className="flex min-h-10 cursor-pointer items-center gap-3">
              <input
                type="radio"
                name="ground"
                required
                className="size-5 accent-fore"
                checked={values.ground === ground}
                onChange={() => set({ ground })}
              />
              {ground}
            </label>
          ))}
        </fieldset>
        <TextField
          label={t("Details (optional)")}
          rows={2}
          limit={MODERATION_LIMITS.reasonLength - values.ground.length - SEPARATOR.length}
          {...bind("reason")}
        />
        <Button type="submit" busy={send.isPending}>
          {t("Send report")}
        </Button>
      </Form>
    </Dialog>
  );
}
