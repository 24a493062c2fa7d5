import { clsx } from "clsx";
import { Volume2, VolumeX } from "lucide-react";
import type { ReactNode } from "react";
import type { Entry } from "../../../../contract/api/battle-shapes.ts";
import { IconButton } from "../../../ui/Button.tsx";
import type { ReportTarget } from "../../moderation/report-request.ts";
import { ReportButton } from "../../moderation/reporting.tsx";

interface PaneControlsProps {
  entry: Entry;
  isAudible: boolean;
  onToggleSound(): void;
  children?: ReactNode;
}

/** The buttons in a side's outer corner. */
export function PaneControls({ entry, isAudible, onToggleSound, children }: PaneControlsProps) {
  const target: ReportTarget =
    entry.streamId && entry.clips.length === 0
      ? { kind: "stream", id: entry.streamId }
      : { kind: "entry", id: entry.id };
  return (
    <div
      className={clsx(
        "absolute top-1.5 flex gap-1 sm:gap-2 lg:top-3 lg:flex-col",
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
      <ReportButton
        {...target}
        authorId={entry.userId}
        label={`Report ${entry.displayName}'s entry`}
        variant="scrim"
        small
      />
    </div>
  );
}
