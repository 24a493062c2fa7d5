const TYPES = { text: 0x40, uint32: 0xc0, map: 0xe0 };
const METADATA_MARK = Buffer.from("\xab\xcd\xefMaxMind.com", "latin1");

/** Enough of the format for small numbers, short texts and maps of them. */
function encode(value) {
  if (typeof value === "number") return Buffer.of(TYPES.uint32 | 1, value);
  if (typeof value === "string")
    return Buffer.concat([Buffer.of(TYPES.text | value.length), Buffer.from(value)]);
  const entries = Object.entries(value);
  return Buffer.concat([Buffer.of(TYPES.map | entries.length), ...entries.flat().map(encode)]);
}

/** An IPv4 MMDB file of one node: addresses whose first bit is set have this record, and the rest have none. */
export function halfWorldMmdb(record) {
  const gap = Buffer.alloc(16);
  const [nothing, firstRecord] = [1, 1 + gap.length];
  const tree = Buffer.of(0, 0, nothing, 0, 0, firstRecord);
  const metadata = { node_count: 1, record_size: 24, ip_version: 4, database_type: "city", build_epoch: 0 };
  return Buffer.concat([tree, gap, encode(record), METADATA_MARK, encode(metadata)]);
}
