import { checkLog } from "../contract/acts.ts";
import { readJson } from "../contract/ballots/read-json.ts";
import { checkKey } from "../contract/ballots/recount.ts";

export async function describeLog(chunks: AsyncIterable<Uint8Array>, key: string | null): Promise<string[]> {
  const acts = checkLog(await readJson(chunks));
  const [first] = acts;
  if (!first) return ["The log is empty, so there is nothing signed to check."];
  if (key) checkKey({ head: first }, key);
  return [
    `The log of tournament ${first.tournamentId} at ${first.site}`,
    `Signed with the key ${first.publicKey}`,
    ...acts.map(
      ({ at, actorId, act, reason, hash }) =>
        `${at} account ${actorId}: ${JSON.stringify(act)}${reason ? ` "${reason}"` : ""}, hash ${hash}`,
    ),
    "Every act's signature holds, and each follows the one before.",
    key
      ? "The key is the one that you gave."
      : "Anyone can make a key. To know that this one is the site's, add --key.",
  ];
}
