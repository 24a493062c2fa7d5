import { useMutation } from "@tanstack/react-query";
import { Send } from "lucide-react";
import { useState } from "react";
import { CHAT_LIMITS } from "../../../../contract/live-audience.ts";
import { cleanLine } from "../../../../contract/text.ts";
import { t } from "../../../../contract/words.ts";
import { api, reasonOf } from "../../../lib/api.ts";
import { IconButton } from "../../../ui/Button.tsx";
import { CharacterCount, Form } from "../../../ui/Field.tsx";
import { whenSignedIn } from "../../accounts/index.ts";

const COUNT_FROM = CHAT_LIMITS.messageLength - 40;

export function ChatBox({ streamId }: { streamId: number }) {
  const [text, setText] = useState("");
  const write = useMutation({
    mutationFn: (content: string) =>
      api("POST /api/live/:id/chat", { params: { id: streamId }, body: { content } }),
    onSuccess(_message, sent) {
      // Whatever was typed while the message was on its way stays.
      setText((current) => (current.startsWith(sent) ? current.slice(sent.length) : current));
    },
  });
  const canSend = cleanLine(text) !== "" && !write.isPending;

  function submit() {
    if (canSend) whenSignedIn(t("Join to chat."), () => write.mutate(text));
  }

  return (
    <Form error={null} className="gap-1!" onSubmit={submit}>
      {write.error && (
        <p role="alert" className="text-sm font-semibold text-error">
          {reasonOf(write.error)}
        </p>
      )}
      <div className="flex items-center gap-2">
        <input
          aria-label={t("Chat message")}
          placeholder={t("Say something")}
          dir="auto"
          enterKeyHint="send"
          className="input rounded-full"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        {text.length > COUNT_FROM && <CharacterCount text={text} limit={CHAT_LIMITS.messageLength} />}
        <IconButton
          type="submit"
          icon={Send}
          label={t("Send message")}
          variant="solid"
          aria-disabled={!canSend}
        />
      </div>
    </Form>
  );
}
