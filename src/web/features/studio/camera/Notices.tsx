import { t } from "../../../../contract/words.ts";
import { ErrorPanel } from "../../../ui/States.tsx";
import type { Project } from "../draft/project.ts";
import { FileFault } from "../parts/FileFault.tsx";
import type { Backing } from "../sound/use-backing.ts";

interface NoticesProps {
  project: Project;
  backing: Backing;
  isOneTake?: boolean;
  hasTicket: boolean;
  hasRoom: boolean;
}

/** What is worth knowing between takes. */
export function Notices({ project, backing, isOneTake, hasTicket, hasRoom }: NoticesProps) {
  const { sources, clips, clipVolume, sound, duet } = project.use();
  const files = project.files.states.use();
  const failed = sources.find(({ id }) => files[id]?.fault);
  const isFirst = clips.length === 0;
  const hint =
    (Object.values(files).some(({ isWaiting }) => isWaiting) &&
      t("Connection lost. Your takes are safe on this device.")) ||
    (!hasRoom && t("There is no room for another take. Go on, or undo the last.")) ||
    (isOneTake && !hasTicket && t("Reaching the site, so that your take counts as recorded here...")) ||
    (isOneTake && isFirst && t("The host asks for one unedited take, recorded here.")) ||
    (isFirst &&
      (sound || duet) &&
      clipVolume > 0 &&
      t("Wear headphones, or the microphone will hear an echo."));

  return (
    <div className="flex max-w-md flex-col items-center gap-2">
      {backing.fault && <ErrorPanel {...backing.fault} />}
      {failed && <FileFault project={project} id={failed.id} />}
      <p role="status" className="rounded-thumb bg-ink/75 px-3 py-1.5 text-center text-sm empty:sr-only">
        {hint}
      </p>
    </div>
  );
}
