import { clsx } from "clsx";
import { Dialog as Radix } from "radix-ui";
import type { KeyboardEvent, ReactNode, RefObject } from "react";
import { useReturnFocus } from "../lib/focus.ts";
import { Cover } from "./cover.tsx";

interface FullScreenProps {
  /** For screen readers, which hear it again when it changes. */
  title: string;
  /** The stage itself, which holds the focus while no control does. */
  ref: RefObject<HTMLDivElement | null>;
  /** What each key does. The space bar is left to a button that has the focus. */
  keys: Record<string, () => void>;
  onClose(): void;
  className?: string;
  children: ReactNode;
}

/** A dark stage over the whole page, open while it is mounted. */
export function FullScreen({ title, ref, keys, onClose, className, children }: FullScreenProps) {
  const returnFocus = useReturnFocus();

  function onKeyDown(event: KeyboardEvent): void {
    const target = event.target as HTMLElement;
    // Keys also arrive from the menus and dialogs opened from here.
    const isOurs =
      event.key === " "
        ? target === ref.current
        : ref.current?.contains(target) && !target.matches("input, textarea, select");
    const action = keys[event.key];
    if (!action || !isOurs || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey)
      return;
    event.preventDefault();
    action();
  }

  function focusStage(event: Event): void {
    event.preventDefault();
    ref.current?.focus({ preventScroll: true });
  }

  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-50 animate-appear">
          <Radix.Content
            ref={ref}
            aria-describedby={undefined}
            onKeyDown={onKeyDown}
            // Only a toast is outside it, and dismissing one is no reason to close.
            onInteractOutside={(event) => event.preventDefault()}
            onOpenAutoFocus={focusStage}
            onCloseAutoFocus={returnFocus}
            className={clsx("stage flex size-full justify-center outline-none", className)}
          >
            <Radix.Title className="sr-only" aria-live="polite">
              {title}
            </Radix.Title>
            <Cover>{children}</Cover>
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}
