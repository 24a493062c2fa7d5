export const whole = (value: number) => Math.round(value).toLocaleString("en-US");
export const percent = (share: number) => `${(share * 100).toFixed(share < 0.1 ? 1 : 0)}%`;

/** Prints a figure beside its target, and passes the verdict on. */
export function report(figure: string, target: string, isMet: boolean): boolean {
  console.log(`${isMet ? "met   " : "MISSED"}  ${figure}; target ${target}`);
  return isMet;
}

/** Prints a row of a Markdown table. */
export const printRow = (cells: string[]) => console.log(`| ${cells.join(" | ")} |`);

export function printHead(cells: string[]): void {
  console.log();
  printRow(cells);
  printRow(cells.map(() => "---"));
}
