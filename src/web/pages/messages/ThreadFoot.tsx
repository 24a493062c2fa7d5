import { useMutation } from "@tanstack/react-query";
import { useNavigate } from "react-router";
import type { Conversation } from "../../../contract/api/messages.ts";
import { BARRIER_TEXTS } from "../../../contract/messages.ts";
import { t, word } from "../../../contract/words.ts";
import { api } from "../../lib/api.ts";
import { rich } from "../../lib/rich.tsx";
import { Button } from "../../ui/Button.tsx";
import { Composer } from "./Composer.tsx";

interface ThreadFootProps {
  conversation: Conversation;
  onBlock(): void;
  onSent(): void;
}

const NOTICE = "rounded-thumb bg-surface p-4 text-center";

function RequestChoices({ conversation: { person }, onBlock }: ThreadFootProps) {
  const navigate = useNavigate();
  const answer = useMutation({
    mutationFn: (action: "accept" | "decline") =>
      api(`POST /api/conversations/with/:username/${action}`, { params: { username: person.username } }),
    onSuccess(_reply, action) {
      navigate(action === "accept" ? `/messages/${person.username}` : "/messages", { replace: true });
    },
    meta: { failure: t("Couldn't answer the request") },
  });
  return (
    <div className={NOTICE}>
      <p className="wrap-anywhere">
        {rich("<bdi>{name}</bdi> wants to message you. If you decline, they aren't told.", {
          bdi: <bdi className="font-bold" />,
          name: person.displayName,
        })}
      </p>
      <div className="mt-3 flex flex-wrap justify-center gap-2">
        <Button small disabled={answer.isPending} onClick={() => answer.mutate("accept")}>
          {t("Accept")}
        </Button>
        <Button small variant="outline" disabled={answer.isPending} onClick={() => answer.mutate("decline")}>
          {t("Decline")}
        </Button>
        <Button small variant="outline" onClick={onBlock}>
          {t("Block")}
        </Button>
      </div>
    </div>
  );
}

/** The composer, or whatever stands in its way. */
export function ThreadFoot(props: ThreadFootProps) {
  const { person, isRequest, barrier, messagesLeft } = props.conversation;
  if (isRequest) return <RequestChoices {...props} />;
  if (barrier) return <p className={NOTICE}>{word(BARRIER_TEXTS[barrier])}</p>;
  return (
    <>
      {messagesLeft !== null && (
        <p className="mb-2 text-center text-sm text-muted">
          {t(
            "This goes as a request. You can send {messagesLeft, plural, one {# message} other {# messages}} until they accept.",
            { messagesLeft },
          )}
        </p>
      )}
      <Composer person={person} onSent={props.onSent} />
    </>
  );
}
