import { useMutation } from "@tanstack/react-query";
import { Send } from "lucide-react";
import { type KeyboardEvent, useState } from "react";
import type { Person } from "../../../contract/api/accounts.ts";
import { MESSAGE_LIMITS } from "../../../contract/messages.ts";
import { cleanText } from "../../../contract/text.ts";
import { t } from "../../../contract/words.ts";
import { useMe } from "../../features/accounts/index.ts";
import { sendMessage } from "../../features/messages/index.ts";
import { isComposing } from "../../lib/composing.ts";
import { createSavedStore } from "../../lib/store.ts";
import { IconButton } from "../../ui/Button.tsx";
import { CharacterCount, Form } from "../../ui/Field.tsx";
import { GrowingTextarea } from "../../ui/GrowingTextarea.tsx";

/** The count appears once the text is this near the limit. */
const COUNT_FROM = MESSAGE_LIMITS.length - 200;

const isSendKey = (event: KeyboardEvent) => event.key === "Enter" && !event.shiftKey && !isComposing(event);

export function Composer({ person, onSent }: { person: Person; onSent(): void }) {
  const me = useMe();
  const [store] = useState(() => createSavedStore(`draft:${me?.id}:${person.id}`, { content: "" }));
  const draft = store.use();
  const send = useMutation({
    mutationFn: (sent: typeof draft) => sendMessage(person.username, { content: sent.content }),
    onSuccess(_message, sent) {
      // Whatever was typed while the message was on its way stays.
      const { content } = store.get();
      if (content.startsWith(sent.content)) store.set({ content: content.slice(sent.content.length) });
      onSent();
    },
  });
  const canSend = cleanText(draft.content) !== "" && !send.isPending;
  const submit = () => canSend && send.mutate(draft);

  return (
    <Form error={send.error} className="gap-2!" onSubmit={submit}>
      <div className="flex items-end gap-2">
        <GrowingTextarea
          aria-label={t("Write a message")}
          placeholder={t("Write a message")}
          dir="auto"
          enterKeyHint="send"
          className="max-h-32 rounded-[22px]"
          value={draft.content}
          onChange={({ target }) => store.set({ content: target.value })}
          onKeyDown={(event) => {
            if (!isSendKey(event)) return;
            event.preventDefault();
            submit();
          }}
        />
        {draft.content.length > COUNT_FROM && (
          <CharacterCount text={draft.content} limit={MESSAGE_LIMITS.length} />
        )}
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
