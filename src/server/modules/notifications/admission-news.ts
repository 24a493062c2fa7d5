import { isDeleted } from "../../../contract/accounts.ts";
import { transact } from "../../platform/database/index.ts";
import type { JobHandler } from "../../platform/jobs/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { loadSiteName } from "../../platform/site-settings.ts";
import { admissionChanged, loadMe } from "../accounts/index.ts";
import { notify, withdrawNotifications } from "./notify.ts";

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
        const path = "/admin/users?show=waiting";
        await notify(platform, tx, { kind: "sign_up_waiting", to, subject, title: `@${username}`, path });
        return;
      }
      await withdrawNotifications(platform, tx, subject);
      if (admission === "declined") return;
      const title = await loadSiteName(tx);
      await notify(platform, tx, {
        kind: "admitted",
        to: [userId],
        subject: `user:${userId}`,
        title,
        path: "/",
      });
    }),
  );
}
