import type { Me } from "../../../contract/api/accounts.ts";
import { heldInvitation } from "./held-invitation.ts";
import { changeUser, signInRequest } from "./session.ts";

/** What the browser does at the end of every way in. */
export async function welcome(me: Me): Promise<void> {
  await changeUser(me);
  signInRequest.set(null);
  heldInvitation.set(null);
}
