import { clsx } from "clsx";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { t } from "../../contract/words.ts";
import { useIsDesktop } from "../lib/media-query.ts";
import { PauseButton, useAutoplay } from "./autoplay.tsx";
import { IconButton } from "./Button.tsx";
import { useIsUnderCover } from "./cover.tsx";

const SLIDE_MS = 5_000;

interface CarouselProps<Slide> {
  label: string;
  slides: Slide[];
  /** Adds previous and next buttons. */
  withArrows?: boolean;
  className?: string;
  /** Draws the slide that is on. The controls lie over its bottom 3.5rem. */
  children(slide: Slide, playing: boolean): ReactNode;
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

  // Where dots big enough to press would lie over the picture, they only mark the place and the arrows turn.
  const hasSmallDots = !useIsDesktop() && withArrows;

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
      <div className="absolute bottom-2.5 left-3 z-10 flex items-center gap-2 lg:bottom-4 lg:left-7">
        <PauseButton autoplay={{ playing, setPlaying: choosePlaying }} small />
        <div className={clsx("flex", hasSmallDots && "gap-1")} inert={hasSmallDots}>
          {hasSeveral &&
            slides.map(({ id, title }, place) => (
              <button
                key={id}
                type="button"
                aria-label={t("Show {place} of {count}: {title}", {
                  place: place + 1,
                  count: slides.length,
                  title,
                })}
                aria-current={place === index}
                onClick={() => setShownId(id)}
                className={clsx("grid place-items-center rounded-full", !hasSmallDots && "size-6")}
              >
                <span
                  className={clsx(
                    "h-1.5 rounded-full transition-all",
                    place === index ? "w-5 bg-fore" : "w-1.5 bg-outline",
                  )}
                />
              </button>
            ))}
        </div>
      </div>
      {withArrows && hasSeveral && (
        <div className="absolute right-2.5 bottom-2.5 z-10 flex gap-2 lg:right-4 lg:bottom-4">
          <IconButton
            icon={ChevronLeft}
            label={t("Previous")}
            variant="scrim"
            small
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
      <div aria-live={isTurning ? "off" : "polite"} className="h-full">
        <div key={slide.id} className="h-full">
          {children(slide, playing)}
        </div>
      </div>
    </section>
  );
}
