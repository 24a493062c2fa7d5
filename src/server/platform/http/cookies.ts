export function readCookie(header: string | undefined, name: string): string | undefined {
  const prefix = `${name}=`;
  const pair = header?.split(";").find((candidate) => candidate.trimStart().startsWith(prefix));
  return pair?.trimStart().slice(prefix.length);
}
