import type { ReactNode } from "react";
import { t } from "../../../contract/words.ts";

export function Note({ children }: { children: ReactNode }) {
  return (
    <p role="status" className="rounded-thumb bg-surface p-4 wrap-anywhere">
      {children}
    </p>
  );
}

export function PasskeyNote({ reason, origin }: { reason: string; origin?: string }) {
  return (
    <Note>
      {reason}{" "}
      {origin && (
        <a href={origin + location.pathname} className="font-bold text-link underline">
          {t("Open {host} to use them.", { host: new URL(origin).host })}
        </a>
      )}
    </Note>
  );
}
