import { lazyNamed } from "../../lib/lazy.tsx";

export const FollowBattleButton = lazyNamed("FollowBattleButton", () => import("./FollowBattleButton.tsx"));
