import { leaveSandbox } from "../server/modules/payments/index.ts";
import { OperatorError } from "../server/platform/errors.ts";
import { existingSite, ownDatabaseBriefly, withPlatform } from "./open-site.ts";

export function leaveSandboxCommand({ data, yes }: { data: string; yes?: boolean }): Promise<void> {
  if (!yes) {
    throw new OperatorError(
      "This cancels everyone's bought and earned credits and disconnects their payout accounts: stop the site, and run it again with --yes.",
    );
  }
  return withPlatform({ ...existingSite(data), reachDatabase: ownDatabaseBriefly }, async (platform) => {
    await leaveSandbox(platform);
    console.log("The test money is cancelled. Start the site with your live key and webhook secrets.");
  });
}
