declare module "virtual:call-effects" {
  /** By call: the tags that a read provides or a write invalidates. Calls with nothing to say are left out. */
  const effects: Record<string, { tags: import("../../contract/tags.ts").Tag[]; creates?: true } | undefined>;
  export default effects;
}
