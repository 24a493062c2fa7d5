import { useMutation } from "@tanstack/react-query";
import { GROUND_NAMES, GROUNDS, type Ground, MODERATION_LIMITS } from "../../../contract/moderation.ts";
import { t, word } from "../../../contract/words.ts";
import { api } from "../../lib/api.ts";
import { useFields } from "../../lib/fields.ts";
import { toast } from "../../lib/toast.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Form, TextField } from "../../ui/Field.tsx";
import { type ReportTarget, reportRequest } from "./report-request.ts";
import { KIND_TEXTS } from "./wording.ts";

const close = () => reportRequest.set(null);

export function ReportDialog({ target }: { target: ReportTarget }) {
  const { values, set, bind } = useFields({ ground: undefined as Ground | undefined, reason: "" });
  const send = useMutation({
    mutationFn: () => api("POST /api/reports", { body: { ...target, ...values } }),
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
              {word(GROUND_NAMES[ground])}
            </label>
          ))}
        </fieldset>
        <TextField
          label={t("Details (optional)")}
          rows={2}
          limit={MODERATION_LIMITS.reasonLength}
          {...bind("reason")}
        />
        <Button type="submit" busy={send.isPending}>
          {t("Send report")}
        </Button>
      </Form>
    </Dialog>
  );
}
