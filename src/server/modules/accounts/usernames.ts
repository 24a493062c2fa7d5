/** Names that are routes, or that would pass for the site's staff. */
const RESERVED = [
  "current",
  "admin",
  "administrator",
  "moderator",
  "versus",
  "support",
  "official",
  "system",
];

/** Reduces a name to how it looks, so that `Adm1n` and `adrnin` both meet `admin`. */
function outline(username: string): string {
  return username
    .toLowerCase()
    .replace(/[._]/g, "")
    .replaceAll("rn", "m")
    .replace(/[1l]/g, "i")
    .replaceAll("0", "o");
}

export function isReserved(username: string): boolean {
  return RESERVED.some((name) => outline(name) === outline(username));
}
