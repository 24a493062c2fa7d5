import { setRole } from "../server/modules/accounts/index.ts";
import { requireAccount } from "./accounts.ts";
import { withSiteData } from "./open-site.ts";

export function admin(username: string, { data }: { data: string }): Promise<void> {
  return withSiteData(data, async (platform) => {
    const person = await requireAccount(platform, username);
    await setRole(platform, person.id, "admin");
    console.log(`@${person.username} is now an admin.`);
  });
}
