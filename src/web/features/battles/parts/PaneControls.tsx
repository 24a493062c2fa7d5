import { clsx } from "clsx";
import { Volume2, VolumeX } from "lucide-react";
import type { ReactNode } from "react";
import type { Entry } from "../../../../contract/api/battle-shapes.ts";
import { IconButton } from "../../../ui/Button.tsx";

interface PaneControlsProps {
  entry: Entry;
  isAudible: boolean;
  onToggleSound(): void;
  children?: ReactNode;
}

/** The buttons in a side's outer corner. */
export function PaneControls({ entry, isAudible, onToggleSound, children }: PaneControlsProps) {
  return (
    <div
      className={clsx(
        "absolute top-1.5 flex gap-2 lg:top-3 lg:flex-col",
        entry.side === "left" ? "left-1.5 lg:left-3" : "right-1.5 lg:right-3",
      )}
    >
      <IconButton
        icon={isAudible ? Volume2 : VolumeX}
        label={`Listen to ${entry.displayName}`}
        aria-pressed={isAudible}
        variant={isAudible ? "solid" : "scrim"}
        small
        onClick={onToggleSound}
      />
      {children}
    </div>
  );
}
