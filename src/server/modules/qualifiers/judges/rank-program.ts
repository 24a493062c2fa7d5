// Usage: node rank-program.js < INPUT. Reads `{evidence, field}` and prints the judges' ranking, both as JSON.
import { text } from "node:stream/consumers";
import { byJudges } from "../../../../contract/qualifiers/by-judges.ts";

const { evidence, field } = JSON.parse(await text(process.stdin));
console.log(JSON.stringify(byJudges.rank(evidence, field)));
