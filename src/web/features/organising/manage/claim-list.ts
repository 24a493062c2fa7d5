import type { NewClaim } from "../../../../contract/api/tournaments-field.ts";

const ADDRESS = /[^\s,;<>()"]+@[^\s,;<>()"]+/;

/** A line holds a name, an address or both, as typed or pasted from a sheet or a mail program. */
export function readClaimList(text: string): NewClaim[] {
  return text.split(/[\r\n]+/).flatMap((line) => {
    const [email] = ADDRESS.exec(line) ?? [];
    const name = line
      .replace(ADDRESS, "")
      .replace(/<>|\(\)/, "")
      .replace(/\s+/g, " ")
      .replace(/^[ ,;"]+|[ ,;"]+$/g, "");
    return name || email ? { name: name || (email ?? ""), email } : [];
  });
}
