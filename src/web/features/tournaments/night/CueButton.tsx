import { useMutation } from "@tanstack/react-query";
import { clsx } from "clsx";
import { useEffect, useState } from "react";
import { t } from "../../../../contract/words.ts";
import { Button } from "../../../ui/Button.tsx";

const DOUBLE_TAP_MS = 700;

interface CueProps {
  label: string;
  cue(): Promise<unknown>;
  isMain?: boolean;
  className?: string;
}

/** The next cue appears where the last was tapped, so each is deaf for a moment. */
export function CueButton({ label, cue, isMain, className }: CueProps) {
  const [armedLabel, arm] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(arm, DOUBLE_TAP_MS, label);
    return () => clearTimeout(timer);
  }, [label]);
  // Held until the phone is back online, a cue could close a vote long after it was meant to.
  const send = useMutation({
    mutationFn: cue,
    networkMode: "always",
    meta: { failure: t("That didn't go through") },
  });
  return (
    <Button
      variant={isMain ? "solid" : "soft"}
      disabled={armedLabel !== label}
      busy={send.isPending}
      onClick={() => send.mutate()}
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
