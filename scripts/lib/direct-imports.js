import { readFileSync } from "node:fs";
import { dirname, posix, resolve } from "node:path";

const INDEX_IMPORT = /^import \{([^}]*)\} from "(\.[^"]*\/index\.ts)";/gm;
const REEXPORT = /^export \{([^}]*)\} from "([^"]*)";/gm;
const FEATURE_INDEX = /[\\/]web[\\/]features[\\/][^\\/]+[\\/]index\.ts$/;

const valuesIn = (list) =>
  list
    .split(",")
    .map((name) => name.trim())
    .filter((name) => name && !name.startsWith("type "));

/**
 * Points each import from a feature's index at the file that defines it. Tree shaking would drop the unused
 * exports too, but chunks are grouped by who imports whom, and through indexes every page imports everything.
 */
export function directImports() {
  return {
    name: "direct-imports",
    enforce: "pre",
    transform(source, id) {
      if (!/\/src\/web\/.*\.tsx?$/.test(id)) return null;
      const code = source.replace(INDEX_IMPORT, (statement, names, path) => {
        const index = resolve(dirname(id), path);
        if (!FEATURE_INDEX.test(index)) return statement;
        const reexports = [...readFileSync(index, "utf8").matchAll(REEXPORT)];
        const imports = valuesIn(names).map((specifier) => {
          const [name] = specifier.split(" as ");
          const file = reexports.find(([, exported]) => valuesIn(exported).includes(name))?.[2];
          if (!file) this.error(`${index} has no \`export { ${name} } from\``);
          return `import { ${specifier} } from "${posix.dirname(path)}/${file}";`;
        });
        // Every line keeps its number.
        return imports.join("") + statement.replace(/[^\n]/g, "");
      });
      return { code, map: null };
    },
  };
}
