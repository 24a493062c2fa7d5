import { isDeleted } from "../../../contract/accounts.ts";
import { transact } from "../../platform/database/index.ts";
import type { JobHandler } from "../../platform/jobs/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { admissionChanged, loadMe } from "../accounts/index.ts";
import { THE_SITE } from "./notifiable.ts";
import { notify, signalNotified } from "./notify.ts";

export const signUpSubject = (userId: number) => `sign-up:${userId}` as const;

/** Admins hear of someone who waits, and that person hears when they are let in. */
export function admissionNews(platform: Platform): JobHandler {
  return admissionChanged.listen("notifications:admission", ({ userId }) =>
    transact(platform.db, async (tx) => {
      const { admission, username } = await loadMe(tx, userId);
      if (isDeleted({ username })) return;
      const subject = signUpSubject(userId);
      if (admission === "waiting") {
        const admins = await tx.selectFrom("users").select("id").where("role", "=", "admin").execute();
        const to = admins.map(({ id }) => id);
        await notify(platform, tx, { event: "sign_up_waiting", to, subject });
        return;
      }
      await signalNotified(platform, tx, subject);
      if (admission === "declined") return;
      await notify(platform, tx, { event: "admitted", to: [userId], subject: THE_SITE });
    }),
  );
}
