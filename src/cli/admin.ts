import { findByUsername, setRole } from "../server/modules/accounts/index.ts";
import { OperatorError } from "../server/platform/errors.ts";
import { withSiteData } from "./open-site.ts";

export function admin(username: string, { data }: { data: string }): Promise<void> {
  return withSiteData(data, async (platform) => {
    const person = await findByUsername(platform.db, username);
    if (!person) {
      throw new OperatorError(
        `The site in ${platform.folder.path} has no account named ${username}: sign up there first.`,
      );
    }
    await setRole(platform, person.id, "admin");
    console.log(`@${person.username} is now an admin.`);
  });
}
