/** It makes no list of the others, since every request reads several. */
export function readCookie(header: string | undefined, name: string): string | undefined {
  for (let start = 0; header && start < header.length; ) {
    while (header[start] === " ") start++;
    const semicolon = header.indexOf(";", start);
    const end = semicolon < 0 ? header.length : semicolon;
    if (header[start + name.length] === "=" && header.startsWith(name, start))
      return header.slice(start + name.length + 1, end);
    start = end + 1;
  }
  return undefined;
}
