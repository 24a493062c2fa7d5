import { useMutation } from "@tanstack/react-query";
import { clsx } from "clsx";
import { useEffect, useRef, useState } from "react";
import { t } from "../../../../contract/words.ts";
import { ApiError } from "../../../lib/api.ts";
import { toast } from "../../../lib/toast.ts";
import { Button } from "../../../ui/Button.tsx";

const DOUBLE_TAP_MS = 700;

interface CueProps {
  label: string;
  /** Tells apart two cues in a row that read the same. */
  step?: number;
  cue(): Promise<unknown>;
  isMain?: boolean;
  className?: string;
}

function complain(error: Error): void {
  const words =
    error instanceof ApiError
      ? { title: t("That didn't go through"), description: error.reason }
      : {
          title: t("No answer from the site"),
          description: t("If the button stays as it is, tap it again."),
        };
  toast({ ...words, destructive: true });
}

/**
 * The next cue appears where the last was tapped, so each is deaf for a moment. A push may bring it before the
 * last one's reply, which then neither holds it up nor, if lost, reads as a failure.
 */
export function CueButton({ label, step, cue, isMain, className }: CueProps) {
  const name = `${step}:${label}`;
  const shown = useRef(name);
  const [armed, arm] = useState<string>();
  useEffect(() => {
    shown.current = name;
    const timer = setTimeout(arm, DOUBLE_TAP_MS, name);
    return () => clearTimeout(timer);
  }, [name]);
  // Held until the phone is back online, a cue could close a vote long after it was meant to.
  const send = useMutation({ mutationFn: (_name: string) => cue(), networkMode: "always" });
  return (
    <Button
      variant={isMain ? "solid" : "soft"}
      disabled={armed !== name}
      busy={send.isPending && send.variables === name}
      onClick={() => send.mutate(name, { onError: (error) => shown.current === name && complain(error) })}
      className={clsx(
        "h-auto! touch-manipulation whitespace-normal! rounded-card! py-2 wrap-anywhere",
        isMain ? "min-h-24 text-d1!" : "min-h-14",
        className,
      )}
    >
      {label}
    </Button>
  );
}
