import { lazyNamed } from "../../lib/lazy.tsx";

export const LazyPostSender = lazyNamed("PostSender", () => import("./create/PostSender.tsx"));
