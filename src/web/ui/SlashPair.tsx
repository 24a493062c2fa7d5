import { clsx } from "clsx";
import type { ComponentProps, ReactNode } from "react";
import { t } from "../../contract/words.ts";

/** Its size follows the font size. */
export function VsBadge({ className }: { className?: string }) {
  return (
    <span
      aria-hidden
      className={clsx(
        "slant grid h-[2em] w-[2.3em] place-items-center rounded-[0.5em] border-[0.17em] border-ink bg-white text-ink",
        className,
      )}
    >
      <span className="unslant -translate-x-[0.04em] font-mark font-black italic leading-none">
        {t("VS")}
      </span>
    </span>
  );
}

interface FrameProps extends ComponentProps<"div"> {
  /** It needs a height from here, or from an aspect ratio. */
  className?: string;
  /** Laid over both panes. */
  children?: ReactNode;
}

/** For a caller whose panes change places. The first two of `panes` have the class `slash-pane`. */
export function SlashFrame({ panes, className, children, ...props }: FrameProps & { panes: ReactNode }) {
  return (
    <div
      className={clsx("relative isolate overflow-hidden bg-ink [container-type:size]", className)}
      {...props}
    >
      {panes}
      <VsBadge className="-translate-1/2 in-[.one-at-a-time]:hidden pointer-events-none absolute top-1/2 left-1/2 text-[clamp(1rem,4.6cqw,2.75rem)]" />
      {children}
    </div>
  );
}

/** Two panes cut by the slash, with the VS badge between them. */
export function SlashPair({ left, right, ...frame }: FrameProps & { left: ReactNode; right: ReactNode }) {
  const panes = (
    <>
      <div className="slash-pane">{left}</div>
      <div className="slash-pane">{right}</div>
    </>
  );
  return <SlashFrame panes={panes} {...frame} />;
}
