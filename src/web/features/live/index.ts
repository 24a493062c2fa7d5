export { currentBroadcast } from "./broadcast.ts";
export { GoLiveButton } from "./GoLiveButton.tsx";
export { GoLiveDialog } from "./GoLiveDialog.tsx";
export { LazyLiveGrid, LazyOnAirBar } from "./lazy.ts";
export { liveFeature } from "./routes.ts";
export { useGuardedSignOut } from "./use-guarded-sign-out.tsx";
