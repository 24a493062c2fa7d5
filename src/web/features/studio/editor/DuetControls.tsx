import { t } from "../../../../contract/words.ts";
import { Segmented } from "../../../ui/Choice.tsx";
import { ConfirmButton } from "../../../ui/ConfirmButton.tsx";
import type { PanelProps } from "./panel.ts";

const LAYOUTS = [
  { value: "beside", label: t("Side by side") },
  { value: "stacked", label: t("Stacked") },
] as const;

export function DuetControls({ project, draft: { duet } }: PanelProps) {
  if (!duet) return null;
  return (
    <div className="flex items-center gap-2">
      <Segmented
        label={t("Duet")}
        value={duet.layout}
        options={LAYOUTS}
        className="flex-1"
        onChange={(layout) => project.update((draft) => ({ ...draft, duet: { ...duet, layout } }))}
      />
      <ConfirmButton
        small
        label={t("Go solo")}
        question={t("Take their clip out?")}
        consequence={t("Your takes stay, as a clip of your own.")}
        act={async () => project.update((draft) => ({ ...draft, duet: undefined }))}
      />
    </div>
  );
}
