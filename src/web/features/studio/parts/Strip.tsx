import { clsx } from "clsx";
import { Slider } from "radix-ui";
import type { ReactNode } from "react";
import { formatPosition } from "../../media/index.ts";

export const STEP = 0.1;

interface StripProps {
  seconds: number;
  /** One for a moment, or two for a part. */
  handles: { label: string; value: number }[];
  /** The least that a part may last. */
  shortest?: number;
  onChange(values: number[]): void;
  /** The pictures or the waveform. */
  children: ReactNode;
}

/** A stretch of time with handles to drag. Arrow keys move one by a tenth, and with Shift by a second. */
export function Strip({ seconds, handles, shortest = STEP, onChange, children }: StripProps) {
  const isPart = handles.length > 1;
  return (
    <Slider.Root
      dir="ltr"
      max={Math.max(Math.ceil(seconds / STEP) / 10, STEP)}
      step={STEP}
      value={handles.map(({ value }) => value)}
      minStepsBetweenThumbs={Math.round(shortest / STEP)}
      onValueChange={(values) => onChange(values.map((value) => Math.min(value, seconds)))}
      // Inset, since a drag from the very edge of a phone is its gesture for Back.
      className="relative mx-2 flex h-14 shrink-0 touch-none select-none items-center"
    >
      <Slider.Track className="relative size-full overflow-hidden rounded-badge bg-surface">
        {children}
        {isPart && (
          <Slider.Range className="absolute inset-y-0 border-y-3 border-white shadow-[0_0_0_100vw_#0e0d14bf]" />
        )}
      </Slider.Track>
      {handles.map(({ label, value }) => (
        <Slider.Thumb
          key={label}
          aria-label={label}
          aria-valuetext={formatPosition(value)}
          className={clsx(
            "relative grid cursor-ew-resize place-items-center rounded-badge bg-white after:absolute after:inset-y-0 after:-inset-x-4",
            isPart ? "h-14 w-4" : "h-16 w-2 shadow-floating",
          )}
        >
          {isPart && <span className="h-5 w-0.5 rounded-full bg-ink" />}
        </Slider.Thumb>
      ))}
    </Slider.Root>
  );
}
