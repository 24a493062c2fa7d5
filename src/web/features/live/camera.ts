import { useEffect, useState } from "react";
import { t } from "../../../contract/words.ts";
import { createSavedStore } from "../../lib/store.ts";
import { deviceFault, NATURAL_SOUND, release } from "../media/index.ts";

export const QUALITIES = {
  "4K": { width: 3840, height: 2160, bitrate: 14_000_000 },
  "1080p": { width: 1920, height: 1080, bitrate: 4_500_000 },
  "720p": { width: 1280, height: 720, bitrate: 2_500_000 },
  "480p": { width: 854, height: 480, bitrate: 1_000_000 },
};
export const FRAME_RATES = [60, 30, 24];

export interface CameraChoice {
  /** Empty for the system's default. */
  cameraId: string;
  microphoneId: string;
  quality: keyof typeof QUALITIES;
  frameRate: number;
}

export const cameraChoice = createSavedStore<CameraChoice>("camera", {
  cameraId: "",
  microphoneId: "",
  quality: "720p",
  frameRate: 30,
});

/** A remembered device may have been unplugged since, and then the default will do. */
export async function openDevices(constraints: (exact: boolean) => MediaStreamConstraints) {
  return navigator.mediaDevices.getUserMedia(constraints(true)).catch((error: Error) => {
    if (error.name !== "OverconstrainedError") throw error;
    return navigator.mediaDevices.getUserMedia(constraints(false));
  });
}

const device = (id: string, exact: boolean) => (id && exact ? { deviceId: { exact: id } } : {});

export function videoConstraints({ cameraId, quality, frameRate }: CameraChoice, exact: boolean) {
  const { width, height } = QUALITIES[quality];
  return { ...device(cameraId, exact), width, height, frameRate };
}

/** What the camera really gives, and whether that is less than was asked. */
export function describePicture(given: MediaTrackSettings, { quality, frameRate }: CameraChoice): string {
  const { width = 0, height = 0 } = given;
  const rate = Math.round(given.frameRate ?? 0);
  const picture = t("{width} × {height} at {rate} fps", { width, height, rate });
  const fallsShort = Math.min(width, height) < QUALITIES[quality].height || rate < frameRate;
  return fallsShort
    ? t("This camera can't do {quality} at {frameRate} fps. It gives {picture}.", {
        quality,
        frameRate,
        picture,
      })
    : t("Your camera gives {picture}.", { picture });
}

export interface Camera {
  media?: MediaStream;
  fault?: string;
  retry(): void;
}

/** The chosen camera and microphone, held while `isOn`. Someone who `hearsOthers` needs their echo removed. */
export function useCamera(isOn: boolean, hearsOthers: boolean): Camera {
  const choice = cameraChoice.use();
  const [capture, setCapture] = useState<Omit<Camera, "retry">>({});
  const [attempt, setAttempt] = useState(0);

  // biome-ignore lint/correctness/useExhaustiveDependencies: a new attempt is a reason to ask again
  useEffect(() => {
    setCapture({});
    if (!isOn) return;
    if (!navigator.mediaDevices) {
      return setCapture({
        fault: t("Browsers only share the camera with sites on HTTPS. You can use OBS instead."),
      });
    }
    let isWanted = true;
    const request = openDevices((exact) => ({
      video: videoConstraints(choice, exact),
      audio: { ...NATURAL_SOUND, echoCancellation: hearsOthers, ...device(choice.microphoneId, exact) },
    }));
    request.then(
      (media) => isWanted && setCapture({ media }),
      (error: Error) => isWanted && setCapture({ fault: deviceFault(error, "both") }),
    );
    return () => {
      isWanted = false;
      request.then(release, () => {});
    };
  }, [isOn, hearsOthers, choice, attempt]);

  return { ...capture, retry: () => setAttempt(attempt + 1) };
}

/** Browsers name the devices only once one of them is open. */
export function useDevices(media: MediaStream | undefined, kind: MediaDeviceKind): MediaDeviceInfo[] {
  const [devices, setDevices] = useState<MediaDeviceInfo[]>([]);
  useEffect(() => {
    if (!media) return;
    const list = () => navigator.mediaDevices.enumerateDevices().then(setDevices);
    list();
    navigator.mediaDevices.addEventListener("devicechange", list);
    return () => navigator.mediaDevices.removeEventListener("devicechange", list);
  }, [media]);
  return devices.filter((info) => info.kind === kind);
}
