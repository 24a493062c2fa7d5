import { useMutation } from "@tanstack/react-query";
import { useLocation } from "react-router";
import { FEEDBACK_LIMITS } from "../../../../contract/feedback.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { createStore } from "../../../lib/store.ts";
import { toast } from "../../../lib/toast.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Form, TextField } from "../../../ui/Field.tsx";
import { useMe } from "../../accounts/index.ts";

/** Outside the dialog, so that closing it for another look at the page loses nothing. */
const draft = createStore("");

export function FeedbackDialog({ onClose }: { onClose(): void }) {
  const me = useMe();
  const content = draft.use();
  // The query string is left out: on some pages it holds a token.
  const page = useLocation().pathname.slice(0, FEEDBACK_LIMITS.pageLength);
  const send = useMutation({
    mutationFn: () => api("POST /api/feedback", { body: { content, page } }),
    onSuccess() {
      draft.set("");
      toast({ title: t("Feedback sent"), description: t("Thank you for telling us.") });
      onClose();
    },
  });
  return (
    <Dialog
      title={t("Feedback")}
      description={t("It goes to the people who run this site.")}
      onClose={onClose}
    >
      <Form onSubmit={send.mutate} error={send.error} fields={["content"]}>
        <TextField
          name="content"
          label={t("What's on your mind?")}
          placeholder={t("Something broken, something missing, or something you love")}
          hint={
            me
              ? t("Sent with the page that you are on and your username.")
              : t("Sent with the page that you are on.")
          }
          rows={5}
          limit={FEEDBACK_LIMITS.length}
          value={content}
          onChange={draft.set}
        />
        <Button type="submit" busy={send.isPending}>
          {t("Send feedback")}
        </Button>
      </Form>
    </Dialog>
  );
}
