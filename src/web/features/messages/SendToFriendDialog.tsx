import { useMutation } from "@tanstack/react-query";
import { Check } from "lucide-react";
import { useState } from "react";
import type { AttachmentRef } from "../../../contract/api/messages.ts";
import { t } from "../../../contract/words.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { TextField } from "../../ui/Field.tsx";
import { RecipientPicker } from "./RecipientPicker.tsx";
import { sendMessage } from "./sending.ts";

interface SendToFriendProps {
  attachment: AttachmentRef;
  /** The name of what is being sent. */
  title: string;
  onSent?(): void;
  onClose(): void;
}

export function SendToFriendDialog({ attachment, title, onSent, onClose }: SendToFriendProps) {
  const [content, setContent] = useState("");
  const [sentTo, setSentTo] = useState<string[]>([]);
  const send = useMutation({
    mutationFn: (username: string) => sendMessage(username, { content, attachment }),
    onSuccess(_message, username) {
      setSentTo((usernames) => [...usernames, username]);
      onSent?.();
    },
    meta: { failure: t("Couldn't send it") },
  });

  return (
    <Dialog
      title={t("Send to a friend")}
      description={<bdi>{title}</bdi>}
      holdsWork={content !== ""}
      onClose={onClose}
    >
      <TextField name="content" label={t("Add a note (optional)")} value={content} onChange={setContent} />
      <RecipientPicker>
        {({ username }) => {
          const isSent = sentTo.includes(username);
          return (
            <Button
              small
              variant={isSent ? "soft" : "solid"}
              aria-label={
                isSent ? t("Sent to @{username}", { username }) : t("Send to @{username}", { username })
              }
              aria-disabled={isSent}
              busy={send.isPending && send.variables === username}
              onClick={() => isSent || send.mutate(username)}
            >
              {isSent && <Check />}
              {isSent ? t("Sent") : t("Send")}
            </Button>
          );
        }}
      </RecipientPicker>
    </Dialog>
  );
}
