import { assembleModules, verifySite } from "../server/app.ts";
import { OperatorError } from "../server/platform/errors.ts";
import { withSiteData } from "./open-site.ts";

export function verify({ data }: { data: string }): Promise<void> {
  return withSiteData(data, async (platform) => {
    const faults = await verifySite(platform, assembleModules(platform));
    for (const fault of faults) console.log(fault);
    if (faults.length > 0)
      throw new OperatorError(`The recount of ${platform.folder.path} found faults: ${faults.length}.`);
    console.log(`Every counter in ${platform.folder.path} equals a recount of its rows.`);
  });
}
