export { RecipientPicker } from "./RecipientPicker.tsx";
export { ShareMenu } from "./ShareMenu.tsx";
export { sendMessage } from "./sending.ts";
