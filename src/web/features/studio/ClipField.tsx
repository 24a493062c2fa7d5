import { MediaField, type MediaFieldProps } from "../media/index.ts";
import type { ClipOptions } from "./options.ts";

interface ClipFieldProps extends MediaFieldProps, ClipOptions {
  /** Opens the camera at once, unless the field already holds something. */
  opensCamera?: boolean;
}

export function ClipField({ opensCamera, sound, isOneTake, duet, ...field }: ClipFieldProps) {
  return <MediaField {...field} />;
}
