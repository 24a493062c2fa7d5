export { TipButton } from "./TipButton.tsx";
export { TipSettings } from "./TipSettings.tsx";
export { useTipDialog } from "./use-tip-dialog.tsx";
