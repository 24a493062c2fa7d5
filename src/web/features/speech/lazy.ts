import { lazyNamed } from "../../lib/lazy.tsx";

export const LazyVoicePanel = lazyNamed("VoicePanel", () => import("./VoicePanel.tsx"));
