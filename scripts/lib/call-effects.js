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
      const effects = Object.entries(module.calls).flatMap(([name, { provides, invalidates, creates }]) => {
        const tags = provides ?? invalidates ?? [];
        return tags.length > 0 || creates ? [[name, { tags, ...(creates && { creates: true }) }]] : [];
      });
      return `export default ${JSON.stringify(Object.fromEntries(effects))};`;
    },
  };
}
