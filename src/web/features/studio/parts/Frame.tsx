import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { Size } from "../../../../contract/edits.ts";
import type { Duet } from "../draft/model.ts";
import { Follower } from "./Follower.tsx";

interface FrameProps {
  size: Size;
  duet?: Duet;
  time: number;
  isRolling: boolean;
  /** One's own picture, which fills what the duet leaves. */
  picture: ReactNode;
  /** Laid over the whole. */
  children?: ReactNode;
}

/** The result's shape, as large as fits in the nearest positioned box. */
export function Frame({ size: { width, height }, duet, time, isRolling, picture, children }: FrameProps) {
  // not-text: CSS
  const fitted = `min(100cqw, ${(100 * width) / height}cqh)`;
  return (
    <div className="absolute inset-0 grid place-items-center [container-type:size]">
      <div
        dir="ltr"
        className={clsx(
          "relative flex overflow-hidden rounded-thumb bg-[#000]",
          duet?.layout === "stacked" && "flex-col",
        )}
        style={{ aspectRatio: width / height, width: fitted }}
      >
        {duet && (
          <div className="relative flex-1">
            <Follower
              url={duet.url}
              time={time}
              isRolling={isRolling}
              className="absolute size-full object-cover"
            />
          </div>
        )}
        <div className="relative flex-1">{picture}</div>
        {children}
      </div>
    </div>
  );
}
