import { lazyNamed } from "../../lib/lazy.tsx";

export const LazySignInSheet = lazyNamed("SignInSheet", () => import("./SignInSheet.tsx"));
