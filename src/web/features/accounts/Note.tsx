import type { ReactNode } from "react";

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
          Open {new URL(origin).host} to use them.
        </a>
      )}
    </Note>
  );
}
