// Usage: node analyse-program.js VOTES < PAGES. Reads a page of votes a line, and prints their analysis as JSON.
import { createInterface } from "node:readline";
import { analyse } from "./analyse.ts";

console.log(
  JSON.stringify(await analyse(createInterface({ input: process.stdin }), Number(process.argv[2]))),
);
