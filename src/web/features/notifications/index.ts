export { FollowBattleButton } from "./FollowBattleButton.tsx";
export { InboxButtons } from "./InboxButtons.tsx";
export { notificationsFeature } from "./routes.ts";
export { UnreadCount } from "./UnreadCount.tsx";
