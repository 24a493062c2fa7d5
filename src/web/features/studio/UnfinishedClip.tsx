import { Clapperboard, Trash2 } from "lucide-react";
import { t } from "../../../contract/words.ts";
import { formatCountdown } from "../../lib/format.ts";
import { Button } from "../../ui/Button.tsx";
import { ConfirmButton } from "../../ui/ConfirmButton.tsx";
import type { Project } from "./draft/project.ts";
import { lengthOf } from "./draft/timeline.ts";

/** Stands in the field while there are takes that have not been made into a clip. */
export function UnfinishedClip({ project, onContinue }: { project: Project; onContinue(): void }) {
  const { clips } = project.use();
  return (
    <div className="callout flex-wrap">
      <Clapperboard className="text-xl" />
      <div className="min-w-0 flex-1 basis-32">
        <p className="font-bold">{t("Unfinished clip")}</p>
        <p className="text-sm text-muted">
          {t("{count, plural, one {# take} other {# takes}} · {length}", {
            count: clips.length,
            length: formatCountdown(Math.round(lengthOf(clips))),
          })}
        </p>
      </div>
      <Button small onClick={onContinue}>
        {t("Continue")}
      </Button>
      <ConfirmButton
        icon={{ icon: Trash2, label: t("Discard this clip") }}
        label={t("Discard")}
        question={t("Discard this clip?")}
        consequence={t("Its takes are deleted. That can't be undone.")}
        act={async () => project.discard()}
      />
    </div>
  );
}
