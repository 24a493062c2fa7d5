import "./tables.ts";

export { areFriends, holds, isBlocked, maySee, wantsToSee } from "./visibility.ts";
