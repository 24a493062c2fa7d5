import { clsx } from "clsx";
import { rich } from "../../lib/rich.tsx";

const MOST_SHOWN = 99;

export function UnreadCount({ count, className }: { count: number; className?: string }) {
  if (count === 0) return null;
  return (
    <span
      className={clsx(
        "grid h-5 min-w-5 shrink-0 place-items-center rounded-full bg-live px-1 text-xs font-bold text-white tabular-nums",
        className,
      )}
    >
      {rich("{count}<unseen> unread</unseen>", {
        count: count > MOST_SHOWN ? `${MOST_SHOWN}+` : count,
        unseen: <span className="sr-only" />,
      })}
    </span>
  );
}
