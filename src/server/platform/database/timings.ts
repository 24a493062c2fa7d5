// How long this process's queries take, by name.
import { LRUCache } from "lru-cache";

const RECENT = 10;
const COMMENT = /--.*$/gm;
const WRITE = /\b(?:(insert) into|(delete) from|(?<!for |do |key | or |before |after )(update))\s+([a-z_.]+)/;

export interface Timing {
  executions: number;
  totalMs: number;
  minMs: number;
  maxMs: number;
  recentMs: number[];
}

function withoutBrackets(text: string): string {
  const shorter = text.replace(/\([^()]*\)/g, "");
  return shorter === text ? text : withoutBrackets(shorter);
}

/** What it does and to which table, such as `insert votes`. Never a value, so the name tells nothing of users. */
export function nameQuery(sql: string): string {
  const text = sql.toLowerCase().replace(COMMENT, "").replaceAll('"', "").trim();
  const [, ...write] = text.match(WRITE) ?? [];
  if (write.length > 0) return write.filter(Boolean).join(" ");
  const source = withoutBrackets(text).match(/\bfrom\s+([a-z_.]+)/) ?? text.match(/\bfrom\s+([a-z_.]+)/);
  const called = text.match(/^select\s+([a-z_.]+)\(/);
  const subject = source?.[1] ?? called?.[1];
  return subject ? `select ${subject}` : (text.match(/\w+/)?.[0] ?? "other");
}

export class QueryTimings {
  readonly byName = new Map<string, Timing>();
  readonly #names = new LRUCache<string, string>({ max: 2_000, memoMethod: nameQuery });

  note(sql: string, ms: number): void {
    const name = this.#names.memo(sql);
    const timing = this.byName.get(name) ?? { executions: 0, totalMs: 0, minMs: ms, maxMs: ms, recentMs: [] };
    this.byName.set(name, timing);
    timing.executions++;
    timing.totalMs += ms;
    timing.minMs = Math.min(timing.minMs, ms);
    timing.maxMs = Math.max(timing.maxMs, ms);
    if (timing.recentMs.push(ms) > RECENT) timing.recentMs.shift();
  }
}
