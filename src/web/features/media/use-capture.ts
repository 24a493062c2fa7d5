import { useEffect, useState } from "react";
import { t } from "../../../contract/words.ts";

export type Facing = "user" | "environment";

type Device = "camera" | "microphone" | "both";

const DEVICE_FAULTS: Record<string, (device: Device) => string> = {
  NotAllowedError: (device) =>
    t(
      "Your browser is blocking the {device, select, camera {camera} microphone {microphone} other {camera or microphone}}. Allow it for this site, then try again.",
      { device },
    ),
  NotFoundError: (device) =>
    t(
      "No {device, select, camera {camera} microphone {microphone} other {camera or microphone}} was found on this device.",
      { device },
    ),
  NotReadableError: (device) =>
    t(
      "The {device, select, camera {camera} microphone {microphone} other {camera or microphone}} is in use by another app. Close that, then try again.",
      { device },
    ),
};

export const deviceFault = ({ name }: Error, device: Device) =>
  DEVICE_FAULTS[name]?.(device) ??
  t(
    "The {device, select, camera {camera} microphone {microphone} other {camera or microphone}} didn't start.",
    { device },
  );

/** Music is a performance here, so the filters that are made for calls stay off. */
export const NATURAL_SOUND = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };

/** The camera or microphone, held for as long as the component is mounted. A new `attempt` asks again. */
export function useCapture(kind: "video" | "audio", facing: Facing, attempt: number) {
  const [capture, setCapture] = useState<{ stream?: MediaStream; fault?: string }>({});

  // biome-ignore lint/correctness/useExhaustiveDependencies: a new attempt is a reason to ask again
  useEffect(() => {
    let isWanted = true;
    const video = kind === "video" && { facingMode: facing, width: { ideal: 1280 }, height: { ideal: 720 } };
    const request = navigator.mediaDevices.getUserMedia({ audio: NATURAL_SOUND, video });
    setCapture({});
    request.then(
      (stream) => isWanted && setCapture({ stream }),
      (error: Error) => {
        const device = kind === "video" ? "both" : "microphone";
        if (isWanted) setCapture({ fault: deviceFault(error, device) });
      },
    );
    return () => {
      isWanted = false;
      request.then(release, () => {});
    };
  }, [kind, facing, attempt]);

  return capture;
}

export function release(stream: MediaStream): void {
  for (const track of stream.getTracks()) track.stop();
}
