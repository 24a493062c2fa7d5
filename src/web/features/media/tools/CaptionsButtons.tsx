import { Captions } from "lucide-react";
import { useState } from "react";
import type { Media } from "../../../../contract/api/media.ts";
import { t } from "../../../../contract/words.ts";
import { Button } from "../../../ui/Button.tsx";
import { CaptionsDialog } from "./CaptionsDialog.tsx";

/** For the clips that someone has entered with: one, or one for each round. */
export function CaptionsButtons({ clips }: { clips: Media[] }) {
  const [opened, setOpened] = useState<Media>();
  return (
    <>
      {clips.map(
        (clip, at) =>
          clip.status === "ready" &&
          clips.findIndex(({ id }) => id === clip.id) === at && (
            <Button key={clip.id} variant="soft" onClick={() => setOpened(clip)}>
              <Captions />{" "}
              {clips.length > 1 ? t("Captions for round {round}", { round: at + 1 }) : t("Captions")}
            </Button>
          ),
      )}
      {opened && <CaptionsDialog media={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}
