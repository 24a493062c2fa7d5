import { clsx } from "clsx";
import { useRef } from "react";
import { t } from "../../../../contract/words.ts";
import type { Phase } from "./use-shutter.ts";

const HOLD_MS = 400;

const LABELS: Record<Phase, string> = {
  idle: t("Start recording"),
  counting: t("Cancel"),
  recording: t("Stop recording"),
  saving: t("Keeping the take"),
};

interface ShutterButtonProps {
  phase: Phase;
  isReady: boolean;
  /** Off with the timer, which is for walking away. */
  mayHold: boolean;
  onPress(): void;
}

/** A tap starts and another stops. Held by a finger, it records until that is lifted. */
export function ShutterButton({ phase, isReady, mayHold, onPress }: ShutterButtonProps) {
  const hold = useRef<{ timer?: number; isHeld?: boolean }>({});
  const isRunning = phase === "counting" || phase === "recording";

  function begin() {
    hold.current.isHeld = true;
    onPress();
  }
  function lift() {
    clearTimeout(hold.current.timer);
    if (hold.current.isHeld && isRunning) onPress();
  }

  return (
    <button
      type="button"
      aria-label={LABELS[phase]}
      // Not `disabled`, which would drop the keyboard's focus between takes.
      aria-disabled={!isRunning && !isReady}
      className="group grid size-20 touch-none select-none place-items-center rounded-full border-4 border-white bg-ink/40 transition aria-disabled:opacity-50"
      onContextMenu={(event) => event.preventDefault()}
      onPointerDown={({ pointerType }) => {
        const canHold = pointerType === "touch" && mayHold && isReady;
        hold.current = { timer: canHold ? window.setTimeout(begin, HOLD_MS) : undefined };
      }}
      onPointerUp={lift}
      onPointerCancel={lift}
      onClick={() => {
        if (!hold.current.isHeld) onPress();
        hold.current = {};
      }}
    >
      <span
        className={clsx(
          "bg-live transition-all duration-200 group-active:scale-90",
          isRunning ? "size-8 rounded-badge" : "size-16 rounded-[2rem]",
        )}
      />
    </button>
  );
}
