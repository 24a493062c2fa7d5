import type { ReactNode } from "react";
import type { Person } from "../../../contract/api/accounts.ts";
import type { Media } from "../../../contract/api/media.ts";
import { t } from "../../../contract/words.ts";
import { profilePath } from "../../lib/paths.ts";
import { ButtonLink } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { DeskPlayer } from "../desk/index.ts";
import { ReportButton } from "../moderation/index.ts";

interface EntryDialogProps {
  entry: { id: number; user: Person; clip: Media };
  next?: Media;
  onClose(): void;
  children?: ReactNode;
}

export function EntryDialog({ entry: { id, user, clip }, next, onClose, children }: EntryDialogProps) {
  return (
    <Dialog wide stage title={user.displayName} onClose={onClose}>
      <DeskPlayer
        clip={clip}
        next={next}
        label={t("{name}'s entry", { name: user.displayName })}
        className="h-[55dvh]"
      />
      <div className="flex flex-wrap items-center gap-2">
        <ButtonLink variant="soft" small to={profilePath(user)}>
          {t("Profile")}
        </ButtonLink>
        <ReportButton
          small
          kind="qualifier_entry"
          id={id}
          authorId={user.id}
          label={t("Report this entry")}
          className="me-auto"
        />
        {children}
      </div>
    </Dialog>
  );
}
