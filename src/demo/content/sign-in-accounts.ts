import type { DemoRole } from "../../contract/api/site.ts";
import { CAST, type Sample } from "./cast.ts";

/** The samples that a visitor can sign in as. None of them is in a live battle, so each can vote in all. */
export const SIGN_IN_ACCOUNTS: Record<DemoRole, Sample> = {
  creator: CAST.sam,
  viewer: CAST.val,
  admin: CAST.ada,
};
