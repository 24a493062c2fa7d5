// The package's own declarations import without file extensions, which Node's module resolution can't follow.
declare module "media-captions" {
  export interface VTTCue {
    startTime: number;
    endTime: number;
    text: string;
    vertical: string;
    snapToLines: boolean;
    line: number | "auto";
    lineAlign: string;
    position: number | "auto";
    positionAlign: string;
    size: number;
    align: string;
  }
  export function parseText(
    text: string,
    options: { type: "vtt"; errors: boolean },
  ): Promise<{ cues: VTTCue[] }>;
}
