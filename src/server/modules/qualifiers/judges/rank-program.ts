// Usage: node rank-program.js < INPUT. Reads `{evidence, field}` and prints the judges' ranking or, given no
// field, their leanings. Both are JSON.
import { text } from "node:stream/consumers";
import { byJudges, leanings } from "../../../../contract/qualifiers/by-judges.ts";

const { evidence, field } = JSON.parse(await text(process.stdin));
console.log(JSON.stringify(field ? byJudges.rank(evidence, field) : [...leanings(evidence)]));
