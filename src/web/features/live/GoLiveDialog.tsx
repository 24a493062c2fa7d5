import { useMutation } from "@tanstack/react-query";
import { Radio } from "lucide-react";
import { useState } from "react";
import { useNavigate } from "react-router";
import type { NewStream, OwnStream } from "../../../contract/api/live.ts";
import { streamPath } from "../../../contract/live.ts";
import { t } from "../../../contract/words.ts";
import { api } from "../../lib/api.ts";
import { useFields } from "../../lib/fields.ts";
import { rich } from "../../lib/rich.tsx";
import { Button, ButtonLink } from "../../ui/Button.tsx";
import { Segmented } from "../../ui/Choice.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Form } from "../../ui/Field.tsx";
import { EmptyState, Loaded, Skeleton } from "../../ui/States.tsx";
import { CameraSetup } from "./CameraSetup.tsx";
import { useCamera } from "./camera.ts";
import { ObsKeys } from "./ObsKeys.tsx";
import { startBroadcast } from "./publisher.ts";
import { useSetup } from "./queries.ts";
import { NEW_DRAFT, StreamFields } from "./StreamFields.tsx";

const SOURCES = [
  { value: "camera", label: t("Use camera") },
  { value: "obs", label: t("Use OBS") },
] as const;

interface GoLiveDialogProps {
  /** A battle's stream has no title or ticket of its own, and is watched on the battle's page. */
  battleId?: number;
  onClose(): void;
}

function requestFor({ isPremium, ticketPrice, ...text }: typeof NEW_DRAFT, battleId?: number): NewStream {
  if (battleId) return { title: t("Live battle"), battleId };
  return isPremium ? { ...text, ticketPrice } : text;
}

/** `unfinished` is carried on with, in place of making a stream. */
function GoLiveForm({ battleId, unfinished, onClose }: GoLiveDialogProps & { unfinished: OwnStream | null }) {
  const navigate = useNavigate();
  const fields = useFields(NEW_DRAFT);
  const [source, setSource] = useState<"camera" | "obs">("camera");
  const camera = useCamera(source === "camera", Boolean(battleId));

  const start = useMutation({
    mutationFn: async () =>
      unfinished ?? api("POST /api/live", { body: requestFor(fields.values, battleId) }),
    onSuccess(stream) {
      // A copy, since the preview's own is released when this dialog closes.
      if (camera.media) startBroadcast(stream, camera.media.clone());
      if (camera.media || !battleId) onClose();
      if (!battleId) navigate(streamPath(stream.id));
    },
  });

  return (
    <Form onSubmit={start.mutate} error={start.error} fields={["title", "description", "ticketPrice"]}>
      <Segmented label={t("Stream from")} options={SOURCES} value={source} onChange={setSource} />
      {source === "camera" && <CameraSetup camera={camera} />}
      {source === "obs" && unfinished && <ObsKeys stream={unfinished} />}
      {!battleId && !unfinished && <StreamFields fields={fields} />}
      {!battleId && unfinished && (
        <p className="rounded-thumb bg-surface p-3 wrap-anywhere">
          {rich("This carries on with your stream <bdi>{title}</bdi>.", {
            bdi: <bdi className="font-bold" />,
            title: unfinished.title,
          })}
        </p>
      )}
      {source === "camera" && (
        <Button type="submit" busy={start.isPending} disabled={!camera.media}>
          <Radio /> {unfinished?.status === "live" ? t("Resume stream") : t("Go Live")}
        </Button>
      )}
      {source === "obs" && !unfinished && (
        <Button type="submit" busy={start.isPending}>
          {t("Get stream key")}
        </Button>
      )}
    </Form>
  );
}

export function GoLiveDialog({ battleId, onClose }: GoLiveDialogProps) {
  return (
    <Dialog title={t("Go Live")} wide holdsWork onClose={onClose}>
      <Loaded query={useSetup()} skeleton={<Skeleton className="h-96 rounded-thumb" />}>
        {({ obstacle, current }) => {
          if (obstacle)
            return <EmptyState sticker="movie-camera" title={t("You can't go live")} text={obstacle} />;
          if (current?.onAir) {
            return (
              <EmptyState sticker="movie-camera" title={t("You're on air")} text={current.title}>
                <ButtonLink to={streamPath(current.id)} onClick={onClose}>
                  {t("Open your studio")}
                </ButtonLink>
              </EmptyState>
            );
          }
          const unfinished = current?.battleId === (battleId ?? null) ? current : null;
          return <GoLiveForm battleId={battleId} unfinished={unfinished} onClose={onClose} />;
        }}
      </Loaded>
    </Dialog>
  );
}
