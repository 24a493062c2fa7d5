import { runnerImport } from "vite";

const ID = "virtual:call-effects";

/** Gives the browser the little that it needs of the contract at run time, without the schemas and zod. */
export function callEffects() {
  return {
    name: "call-effects",
    resolveId: (id) => (id === ID ? `\0${ID}` : null),
    async load(id) {
      if (id !== `\0${ID}`) return null;
      const { module, dependencies } = await runnerImport("./src/contract/api/index.ts");
      for (const file of dependencies) this.addWatchFile(file);
      // Calls with the same effect are listed together, which is smaller in the first script.
      const groups = new Map();
      for (const [name, { provides, invalidates, creates }] of Object.entries(module.calls)) {
        const tags = provides ?? invalidates ?? [];
        const effect = JSON.stringify({ tags, ...(creates && { creates: true }) });
        if (tags.length > 0 || creates) groups.set(effect, [...(groups.get(effect) ?? []), name]);
      }
      const rows = [...groups].map(([effect, names]) => `[${effect},${JSON.stringify(names.sort().join())}]`);
      return `export default Object.fromEntries([${rows}].flatMap(([effect, names]) => names.split(",").map((name) => [name, effect])));`;
    },
  };
}
