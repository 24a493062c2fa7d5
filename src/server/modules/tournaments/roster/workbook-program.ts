// Usage: node workbook-program.js < FILE.xlsx. Prints the rows of each sheet that has any, as JSON.
import { buffer } from "node:stream/consumers";
import readExcelFile from "read-excel-file/node";

const sheets = (await readExcelFile(await buffer(process.stdin))).map(({ sheet, data }) => ({
  name: sheet,
  rows: data.flatMap((row, at) => {
    const cells = row.map((cell) => (cell instanceof Date ? cell.toISOString() : String(cell ?? "")));
    return cells.some(Boolean) ? { line: at + 1, cells } : [];
  }),
}));
console.log(JSON.stringify(sheets.filter(({ rows }) => rows.length > 0)));
