import { useMutation } from "@tanstack/react-query";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { Button } from "../../../ui/Button.tsx";
import { ErrorPanel } from "../../../ui/States.tsx";
import { Note } from "../../accounts/index.ts";

export function TestLetter() {
  const send = useMutation({
    mutationFn: () => api("POST /api/admin/readiness/test-letter"),
    meta: { failure: t("That didn't go through") },
  });
  const { to = "", answer = "", isAccepted } = send.data ?? {};
  return (
    <div className="flex flex-col gap-3">
      <Button small variant="soft" className="self-start" busy={send.isPending} onClick={() => send.mutate()}>
        {t("Send me a test letter")}
      </Button>
      {isAccepted && (
        <Note>
          {t(
            "The mail server took the letter for {to}, and said “{answer}”. Check that it arrives, and not as spam.",
            { to, answer },
          )}
        </Note>
      )}
      {isAccepted === false && (
        <ErrorPanel message={t("The letter for {to} was not sent: {answer}", { to, answer })} />
      )}
    </div>
  );
}
