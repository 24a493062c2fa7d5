export { InboxButtons } from "./InboxButtons.tsx";
export { FollowBattleButton } from "./lazy.ts";
export { notificationsFeature } from "./routes.ts";
export { UnreadCount } from "./UnreadCount.tsx";
