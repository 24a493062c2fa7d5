import { Code, Download, Link2, Send } from "lucide-react";
import { type ComponentProps, useState } from "react";
import type { AttachmentRef } from "../../../contract/api/messages.ts";
import { t } from "../../../contract/words.ts";
import { hasShareSheet, shareLink } from "../../lib/clipboard.ts";
import { IfOn } from "../../lib/features.tsx";
import { lazyNamed } from "../../lib/lazy.tsx";
import { Menu, MenuItem } from "../../ui/Menu.tsx";
import { whenSignedIn } from "../accounts/index.ts";
import { LazyEmbedDialog, LazyVideoDialog } from "../sharing/index.ts";

const SendToFriendDialog = lazyNamed("SendToFriendDialog", () => import("./SendToFriendDialog.tsx"));

interface ShareMenuProps {
  trigger: ComponentProps<typeof Menu>["trigger"];
  attachment: AttachmentRef;
  title: string;
  path: string;
  onShared?(): void;
}

export function ShareMenu({ trigger, attachment, title, path, onShared }: ShareMenuProps) {
  const [opened, setOpened] = useState<"send" | "save" | "embed" | null>(null);
  const close = () => setOpened(null);
  return (
    <>
      <Menu trigger={trigger}>
        <MenuItem icon={Link2} onSelect={() => shareLink(path, title).then(onShared)}>
          {hasShareSheet() ? t("Share link") : t("Copy link")}
        </MenuItem>
        <IfOn feature="messages">
          <MenuItem
            icon={Send}
            onSelect={() => whenSignedIn(t("Join to send this to a friend."), () => setOpened("send"))}
          >
            {t("Send in a message")}
          </MenuItem>
        </IfOn>
        {attachment.kind === "battle" && (
          <MenuItem icon={Download} onSelect={() => setOpened("save")}>
            {t("Save video")}
          </MenuItem>
        )}
        {attachment.kind === "battle" && (
          <MenuItem icon={Code} onSelect={() => setOpened("embed")}>
            {t("Post or embed")}
          </MenuItem>
        )}
      </Menu>
      {opened === "embed" && <LazyEmbedDialog kind="battle" id={attachment.id} onClose={close} />}
      {opened === "save" && <LazyVideoDialog of="battle" id={attachment.id} title={title} onClose={close} />}
      {opened === "send" && (
        <SendToFriendDialog attachment={attachment} title={title} onSent={onShared} onClose={close} />
      )}
    </>
  );
}
