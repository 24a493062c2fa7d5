// Web addresses in users' text. A # or an @ inside one is no tag and no mention.

const INSIDE = String.raw`[^\s<>"“”«»\u3000-\u303f\uff01-\uff0f\uff1a-\uff1f]`;
/** With a scheme or `www.`, or else a domain with a path, such as `tiktok.com/@ana`. */
const ADDRESS = new RegExp(
  String.raw`(?:https?://|(?<![\w@#＠.-])(?:www\.|(?:[a-z\d-]{1,63}\.){1,5}[a-z]{2,24}(?=/)))${INSIDE}+`,
  "gi",
);

/** Without the sentence's own punctuation. A closing bracket stays if the address opened it. */
function trimAddress(found: string): string {
  const unopened = found.split(")").length - found.split("(").length;
  let [end, spare] = [found.length, unopened];
  while (/[.,:;!?'’…*\]]/.test(found.charAt(end - 1)) || (found[end - 1] === ")" && spare-- > 0)) end--;
  return found.slice(0, end);
}

/** Each address in a text. Only one that is written out as such has an `href`, so a slip of the space bar links nowhere. */
export function findAddresses(text: string): { href: string | null; start: number; end: number }[] {
  return [...text.matchAll(ADDRESS)].map(({ 0: found, index: start }) => {
    const address = trimAddress(found);
    const full = address.replace(/^www\./i, "https://$&");
    // A name before the host would let `https://bank.example@evil.example` pass for the bank.
    const isLink = /^https?:\/\/[^/?#@\\]+([/?#]|$)/i.test(full);
    return { href: isLink ? full : null, start, end: start + address.length };
  });
}

/** The matches of a global pattern that lie outside every address. */
export function matchOutsideAddresses(text: string, pattern: RegExp) {
  const addresses = findAddresses(text);
  return [...text.matchAll(pattern)].filter(
    ({ index }) => !addresses.some(({ start, end }) => index >= start && index < end),
  );
}
