import { clsx } from "clsx";
import { ChevronDown } from "lucide-react";
import { type ReactNode, useId, useState } from "react";

interface FoldProps {
  title: string;
  /** The gist of what is inside. */
  aside?: ReactNode;
  startsOpen?: boolean;
  /** Mounted only while it is open, so their code can wait until then. */
  children: ReactNode;
}

/** A card that opens. It is a button, not a <details>, so that a tap before hydration is replayed. */
export function Fold({ title, aside, startsOpen = false, children }: FoldProps) {
  const titleId = useId();
  const [isOpen, setOpen] = useState(startsOpen);
  return (
    <section aria-labelledby={titleId} className="min-w-0 rounded-card border border-line">
      <h2>
        <button
          type="button"
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
          className="flex h-14 w-full items-center gap-3 rounded-card px-4 lg:px-6"
        >
          <span id={titleId} className="me-auto shrink-0 text-lg font-extrabold">
            {title}
          </span>
          <span className="line-clamp-2 text-end leading-tight text-muted wrap-anywhere">{aside}</span>
          <ChevronDown className={clsx("text-lg transition", isOpen && "rotate-180")} />
        </button>
      </h2>
      {isOpen && (
        <div className="flex animate-appear flex-col gap-4 px-4 pb-4 lg:px-6 lg:pb-6">{children}</div>
      )}
    </section>
  );
}
