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

/** The microphone, and with `facing` a camera, held while the component is mounted. A new `attempt` asks again. */
export function useCapture(facing: Facing | null, attempt: number) {
  const [capture, setCapture] = useState<{ stream?: MediaStream; fault?: string }>({});

  // biome-ignore lint/correctness/useExhaustiveDependencies: a new attempt is a reason to ask again
  useEffect(() => {
    let isWanted = true;
    const video = facing !== null && { facingMode: facing, width: 1280, height: 720, frameRate: 30 };
    const request = navigator.mediaDevices.getUserMedia({ audio: NATURAL_SOUND, video });
    setCapture({});
    request.then(
      (stream) => isWanted && setCapture({ stream }),
      (error: Error) => {
        const device = facing ? "both" : "microphone";
        if (isWanted) setCapture({ fault: deviceFault(error, device) });
      },
    );
    return () => {
      isWanted = false;
      request.then(release, () => {});
    };
  }, [facing, attempt]);

  return capture;
}

export function release(stream: MediaStream): void {
  for (const track of stream.getTracks()) track.stop();
}
