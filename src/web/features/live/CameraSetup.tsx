import { t } from "../../../contract/words.ts";
import { bindFields } from "../../lib/fields.ts";
import { SelectField } from "../../ui/Field.tsx";
import { ErrorPanel } from "../../ui/States.tsx";
import { CameraPreview } from "./CameraPreview.tsx";
import {
  type Camera,
  type CameraChoice,
  cameraChoice,
  describePicture,
  FRAME_RATES,
  QUALITIES,
  useDevices,
} from "./camera.ts";

const QUALITY_OPTIONS = Object.keys(QUALITIES).map((label) => ({
  value: label as CameraChoice["quality"],
  label,
}));
const RATE_OPTIONS = FRAME_RATES.map((value) => ({
  value,
  label: t("{frameRate} fps", { frameRate: value }),
}));

const deviceOptions = (devices: MediaDeviceInfo[]) => [
  { value: "", label: t("Default") },
  ...devices
    .filter(({ deviceId }) => deviceId !== "default")
    .map(({ deviceId, label }) => ({ value: deviceId, label })),
];

export function CameraSetup({ camera: { media, fault, retry } }: { camera: Camera }) {
  const choice = cameraChoice.use();
  const { bind } = bindFields(choice, (changes) => cameraChoice.set({ ...choice, ...changes }));
  const cameras = useDevices(media, "videoinput");
  const microphones = useDevices(media, "audioinput");
  const given = media?.getVideoTracks()[0]?.getSettings();
  return (
    <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
      {fault ? (
        <ErrorPanel message={fault} onRetry={retry} />
      ) : (
        <div className="flex flex-col gap-1.5">
          <div className="aspect-video overflow-hidden rounded-thumb bg-ink">
            {media && <CameraPreview media={media} />}
          </div>
          <p role="status" className="text-sm text-muted">
            {given
              ? describePicture(given, choice)
              : t("Allow the camera and microphone to see your preview.")}
          </p>
        </div>
      )}
      <div className="grid grid-cols-2 content-start gap-3">
        <SelectField label={t("Camera")} options={deviceOptions(cameras)} {...bind("cameraId")} />
        <SelectField label={t("Microphone")} options={deviceOptions(microphones)} {...bind("microphoneId")} />
        <SelectField label={t("Quality")} options={QUALITY_OPTIONS} {...bind("quality")} />
        <SelectField label={t("Frame rate")} options={RATE_OPTIONS} {...bind("frameRate")} />
      </div>
    </div>
  );
}
