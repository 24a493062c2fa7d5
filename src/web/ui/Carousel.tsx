import { clsx } from "clsx";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { t } from "../../contract/words.ts";
import { PauseButton, useAutoplay } from "./autoplay.tsx";
import { IconButton } from "./Button.tsx";
import { useIsUnderCover } from "./cover.tsx";

const SLIDE_MS = 5_000;

interface CarouselProps<Slide> {
  label: string;
  slides: Slide[];
  /** Arrows turn it, and the dots only mark the place. On a touch screen that is always so: dots are too small to press. */
  withArrows?: boolean;
  className?: string;
  /** Draws the slide that is on. The controls lie over its bottom 3.5rem. */
  children(slide: Slide, playing: boolean): ReactNode;
}

interface DotsProps {
  slides: { id: number; title: string }[];
  index: number;
  onChoose?(id: number): void;
}

function Dots({ slides, index, onChoose }: DotsProps) {
  return (
    <div
      className={clsx(
        "pointer-events-none absolute z-10 flex gap-1",
        onChoose
          ? "bottom-6 left-3.5 lg:left-8"
          : "bottom-3 left-3.5 xl:right-[44%] lg:bottom-8 lg:left-7 xl:left-auto",
      )}
    >
      {slides.map(({ id, title }, place) => (
        <span
          key={id}
          className={clsx(
            "relative h-1.5 rounded-full transition-all",
            place === index ? "w-5 bg-fore" : "w-1.5 bg-outline",
            onChoose && "not-pointer-coarse:mx-1.75",
          )}
        >
          {onChoose && (
            <button
              type="button"
              aria-label={t("Show {place} of {count}: {title}", {
                place: place + 1,
                count: slides.length,
                title,
              })}
              aria-current={place === index}
              onClick={() => onChoose(id)}
              className="pointer-events-auto absolute -inset-2.25 rounded-full pointer-coarse:hidden"
            />
          )}
        </span>
      ))}
    </div>
  );
}

/** A dark, looping carousel. It waits while it is paused, pointed at or focused. */
export function Carousel<Slide extends { id: number; title: string }>({
  label,
  slides,
  withArrows,
  className,
  children,
}: CarouselProps<Slide>) {
  const { playing, setPlaying } = useAutoplay();
  // By id, so that a list which is fetched again in another order keeps its slide.
  const [shownId, setShownId] = useState(slides[0]?.id);
  const [isHovered, setHovered] = useState(false);
  const [isFocused, setFocused] = useState(false);

  const index = Math.max(
    0,
    slides.findIndex(({ id }) => id === shownId),
  );
  const slide = slides[index];
  const nextId = slides[(index + 1) % slides.length]?.id;
  const isUnderCover = useIsUnderCover();
  const isTurning = playing && !isUnderCover && !isHovered && !isFocused;

  useEffect(() => {
    if (!isTurning) return;
    const timer = setTimeout(() => setShownId(nextId), SLIDE_MS);
    return () => clearTimeout(timer);
  }, [isTurning, nextId]);

  // Whoever presses Play is still on the button, and wants it to turn all the same.
  function choosePlaying(choice: boolean) {
    setPlaying(choice);
    setHovered(false);
    setFocused(false);
  }

  if (!slide) return null;
  const hasSeveral = slides.length > 1;
  return (
    <section
      aria-roledescription="carousel"
      aria-label={label}
      className={clsx("stage relative isolate overflow-hidden rounded-card", className)}
      onPointerEnter={() => setHovered(true)}
      onPointerLeave={() => setHovered(false)}
      onFocus={({ target }) => setFocused(target.matches(":focus-visible"))}
      onBlur={() => setFocused(false)}
    >
      {hasSeveral && <Dots slides={slides} index={index} onChoose={withArrows ? undefined : setShownId} />}
      <div className="absolute right-2 bottom-2 z-10 flex gap-2 lg:right-4 lg:bottom-4">
        {hasSeveral && (
          <div className={withArrows ? "contents" : "hidden pointer-coarse:contents"}>
            <IconButton
              icon={ChevronLeft}
              label={t("Previous")}
              variant="scrim"
              small
              className={clsx(withArrows && "max-sm:hidden")}
              onClick={() => setShownId(slides.at(index - 1)?.id)}
            />
            <IconButton
              icon={ChevronRight}
              label={t("Next")}
              variant="scrim"
              small
              onClick={() => setShownId(nextId)}
            />
          </div>
        )}
        <PauseButton autoplay={{ playing, setPlaying: choosePlaying }} variant="scrim" small />
      </div>
      <div aria-live={isTurning ? "off" : "polite"} className="h-full">
        <div key={slide.id} className="h-full">
          {children(slide, playing)}
        </div>
      </div>
    </section>
  );
}
