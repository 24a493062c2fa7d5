import { ChevronLeft, ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { t } from "../../../contract/words.ts";
import { IconButton } from "../../ui/Button.tsx";
import { useDeskKeys } from "./keys.ts";

/** A place in a judge's list. It opens at the first thing that waits, and has no `current` once nothing does. */
export function useQueue<Item extends { id: string | number }>(
  items: Item[],
  isWaiting: (item: Item) => boolean,
) {
  const [id, setId] = useState<Item["id"]>();
  const current = items.find((item) => item.id === id) ?? items.find(isWaiting);
  // Held, so that it stays on screen when it stops waiting.
  if (current && current.id !== id) setId(current.id);
  const index = current ? items.indexOf(current) : items.length;
  const upcoming = [...items.slice(index + 1), ...items.slice(0, index)].filter(isWaiting);
  return {
    current,
    index,
    total: items.length,
    done: items.filter((item) => !isWaiting(item)).length,
    /** What else waits, in the order in which it will come. */
    upcoming,
    goTo: (place: number) => setId(items[place]?.id),
    advance: () => setId(upcoming[0]?.id),
  };
}

interface QueueBarProps {
  queue: { index: number; total: number; done: number; goTo(place: number): void };
  children?: ReactNode;
}

/** N and P move too. */
export function QueueBar({ queue: { index, total, done, goTo }, children }: QueueBarProps) {
  const back = index > 0 ? () => goTo(index - 1) : undefined;
  const forward = index < total - 1 ? () => goTo(index + 1) : undefined;
  useDeskKeys({ p: back, n: forward });
  return (
    <div className="flex flex-col gap-2">
      <div className="flex items-center gap-2">
        <h2 aria-live="polite" className="text-lg font-extrabold tabular-nums">
          {t("{place} of {total}", { place: index + 1, total })}
        </h2>
        <div className="min-w-0 flex-1 text-sm text-muted">{children}</div>
        <IconButton small icon={ChevronLeft} label={t("Previous")} disabled={!back} onClick={back} />
        <IconButton small icon={ChevronRight} label={t("Next")} disabled={!forward} onClick={forward} />
      </div>
      <div
        role="progressbar"
        aria-label={t("Judged")}
        aria-valuenow={done}
        aria-valuemax={total}
        className="h-1 overflow-hidden rounded-full bg-line"
      >
        <div className="h-full bg-fore transition-[width]" style={{ width: `${(100 * done) / total}%` }} />
      </div>
    </div>
  );
}
