import { clsx } from "clsx";
import { X } from "lucide-react";
import { Dialog as Radix } from "radix-ui";
import type { ReactNode } from "react";
import { t } from "../../contract/words.ts";
import { focusFirstControl, useReturnFocus } from "../lib/focus.ts";
import { Button, IconButton } from "./Button.tsx";

interface DialogProps {
  title: string;
  /** Above the title. */
  lead?: ReactNode;
  description?: ReactNode;
  onClose(): void;
  wide?: boolean;
  /** Dark, for watching. */
  stage?: boolean;
  /** Set while it holds typed text or an upload, so that a stray tap outside doesn't lose them. */
  holdsWork?: boolean;
  children?: ReactNode;
}

/** Open while it is mounted. On a phone it is a sheet from the bottom edge. */
export function Dialog({ title, lead, description, onClose, wide, stage, holdsWork, children }: DialogProps) {
  const returnFocus = useReturnFocus();
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-50 flex animate-appear items-end justify-center bg-ink/60 sm:items-center sm:p-6">
          <Radix.Content
            {...(!description && { "aria-describedby": undefined })}
            onInteractOutside={(event) => holdsWork && event.preventDefault()}
            onOpenAutoFocus={focusFirstControl}
            onCloseAutoFocus={returnFocus}
            className={clsx(
              "relative flex max-h-[94dvh] w-full animate-rise flex-col gap-4 overflow-y-auto overscroll-contain rounded-t-card p-5 shadow-floating dark:ring-1 dark:ring-line outline-none *:shrink-0 sm:rounded-card sm:p-6",
              wide ? "sm:max-w-3xl" : "sm:max-w-md",
              stage ? "stage" : "bg-back",
            )}
          >
            <header className="flex flex-col gap-1.5 pe-11">
              {lead}
              <Radix.Title className="display text-d2 wrap-anywhere">{title}</Radix.Title>
              {description && (
                <Radix.Description className="text-muted wrap-anywhere">{description}</Radix.Description>
              )}
            </header>
            {children}
            <div className="absolute top-4 right-4">
              <IconButton icon={X} label={t("Close")} small onClick={onClose} />
            </div>
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}

interface ConfirmProps {
  title: string;
  /** What will happen, plainly. */
  description: string;
  confirmLabel: string;
  /** For a step forward, which needs no red. */
  harmless?: boolean;
  busy: boolean;
  onConfirm(): void;
  onClose(): void;
}

/** Asks before something that can't be undone. */
export function ConfirmDialog({ confirmLabel, harmless, busy, onConfirm, ...dialog }: ConfirmProps) {
  return (
    <Dialog {...dialog}>
      <div className="flex justify-end gap-2">
        <Button variant="soft" onClick={dialog.onClose}>
          {t("Go back")}
        </Button>
        <Button variant={harmless ? "solid" : "danger"} busy={busy} onClick={onConfirm}>
          {confirmLabel}
        </Button>
      </div>
    </Dialog>
  );
}
