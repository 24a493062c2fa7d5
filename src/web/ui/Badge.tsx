import { clsx } from "clsx";
import type { ReactNode } from "react";
import { t } from "../../contract/words.ts";

const TONES = {
  soft: "bg-surface text-fore",
  solid: "bg-fore text-back",
  success: "bg-success-tint text-success",
  waiting: "bg-warning-tint text-warning",
  error: "bg-error-tint text-error",
  /** Over footage. */
  scrim: "bg-ink/75 text-white",
};

export function Badge({ tone = "soft", children }: { tone?: keyof typeof TONES; children: ReactNode }) {
  return (
    <span
      className={clsx(
        "inline-flex h-6.5 shrink-0 items-center gap-1.5 whitespace-nowrap rounded-full px-3 text-sm font-semibold tabular-nums",
        TONES[tone],
      )}
    >
      {children}
    </span>
  );
}

export function LiveBadge() {
  return (
    <span className="inline-flex h-6 shrink-0 items-center gap-1.5 rounded-badge bg-live px-2 text-xs font-extrabold uppercase tracking-wide text-white">
      <span className="size-1.5 rounded-full bg-white" />
      {t("Live")}
    </span>
  );
}
