import { LINK_HOURS } from "../contract/accounts.ts";
import { issueResetLink } from "../server/modules/accounts/index.ts";
import { requireAccount } from "./accounts.ts";
import { withSiteData } from "./open-site.ts";

export function resetLink(username: string, options: { data: string; disable2fa?: boolean }): Promise<void> {
  return withSiteData(options.data, async (platform) => {
    const person = await requireAccount(platform, username);
    const link = await issueResetLink(platform, person.id, { turnOffTwoFactor: options.disable2fa });
    if (options.disable2fa) console.log(`2FA is now off for @${person.username}.`);
    const minutes = LINK_HOURS["reset-password"] * 60;
    console.log(`Give this to @${person.username} alone. It works once, for ${minutes} minutes:\n${link}`);
    if (!platform.settings.PUBLIC_URL) {
      console.log("PUBLIC_URL is not set: if the site has another address, change the start of the link.");
    }
  });
}
