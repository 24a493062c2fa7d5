import { Mic, MicOff, SwitchCamera } from "lucide-react";
import type { Stream } from "../../../contract/api/live.ts";
import { RECORDING_NOTICES } from "../../../contract/live.ts";
import { t, word } from "../../../contract/words.ts";
import { Badge } from "../../ui/Badge.tsx";
import { Button } from "../../ui/Button.tsx";
import { Card } from "../../ui/Card.tsx";
import { ErrorPanel, Loaded, Skeleton } from "../../ui/States.tsx";
import { BROADCAST_STATES, type Broadcast } from "./broadcast.ts";
import { useDevices } from "./camera.ts";
import { EndButton } from "./EndButton.tsx";
import { GoLiveButton } from "./GoLiveButton.tsx";
import { ObsKeys } from "./ObsKeys.tsx";
import { setMuted, switchCamera } from "./publisher.ts";
import { useSetup } from "./queries.ts";

function CameraControls({ broadcast: { media, isMuted } }: { broadcast: Broadcast }) {
  const cameras = useDevices(media, "videoinput");
  const inUse = media.getVideoTracks()[0]?.getSettings().deviceId;
  const next = cameras[(cameras.findIndex(({ deviceId }) => deviceId === inUse) + 1) % cameras.length];
  return (
    <>
      <Button variant={isMuted ? "solid" : "soft"} onClick={() => setMuted(!isMuted)}>
        {isMuted ? <MicOff /> : <Mic />} {isMuted ? t("Unmute") : t("Mute")}
      </Button>
      {next && next.deviceId !== inUse && (
        <Button variant="soft" onClick={() => switchCamera(next.deviceId)}>
          <SwitchCamera /> {t("Switch camera")}
        </Button>
      )}
    </>
  );
}

function Keys() {
  return (
    <Loaded query={useSetup()} skeleton={<Skeleton className="h-52 rounded-thumb" />}>
      {({ current }) => current && <ObsKeys stream={current} />}
    </Loaded>
  );
}

/** `broadcast` is set when this tab is the one that sends. */
export function Studio({ stream, broadcast }: { stream: Stream; broadcast: Broadcast | null }) {
  const elsewhere = stream.onAir ? t("On air from elsewhere") : t("Off air");
  const isOnAir = broadcast ? broadcast.state === "live" : stream.onAir;
  return (
    <Card
      title={t("Your studio")}
      // With no picture yet, the key matters more than the empty screen.
      className={stream.status === "waiting" && !broadcast ? "order-first max-sm:mb-4" : undefined}
      aside={
        <span role="status">
          <Badge tone={isOnAir ? "success" : "waiting"}>
            {broadcast ? BROADCAST_STATES[broadcast.state] : elsewhere}
          </Badge>
        </span>
      }
    >
      {broadcast?.fault && <ErrorPanel message={broadcast.fault} />}
      {stream.recording && stream.recording !== "on" && (
        <p role="alert" className="rounded-thumb bg-surface p-3 text-sm">
          <b>{t("Your replay:")} </b>
          {word(RECORDING_NOTICES[stream.recording])}
        </p>
      )}
      <div className="flex flex-wrap gap-2">
        {broadcast && <CameraControls broadcast={broadcast} />}
        {!broadcast && !stream.onAir && (
          <GoLiveButton battleId={stream.battleId ?? undefined}>
            {stream.status === "live" ? t("Resume with camera") : t("Start with camera")}
          </GoLiveButton>
        )}
        <EndButton stream={stream} />
      </div>
      {!broadcast && <Keys />}
    </Card>
  );
}
