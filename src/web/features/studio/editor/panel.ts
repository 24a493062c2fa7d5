import type { Draft } from "../draft/model.ts";
import type { Project } from "../draft/project.ts";
import type { ClipOptions } from "../options.ts";
import type { Backing } from "../sound/use-backing.ts";
import type { Playback } from "../sound/use-playback.ts";

/** What the editor gives each of its tools. */
export interface PanelProps {
  project: Project;
  draft: Draft;
  options: ClipOptions;
  /** The length of the whole. */
  seconds: number;
  playback: Playback;
  backing: Backing;
  /** The clip or text that is being worked on. */
  selectedId?: string;
  onSelect(id: string): void;
}
