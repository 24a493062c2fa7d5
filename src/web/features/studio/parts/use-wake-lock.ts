import { useEffect } from "react";

/** Keeps the screen on. The browser drops the lock whenever the page is hidden, and may refuse it. */
export function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    function hold() {
      if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => undefined);
    }
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      void lock?.then((held) => held?.release());
    };
  }, []);
}
