import { cpus, loadavg, totalmem } from 'node:os';

const HEADINGS = ['Measure', 'Wheelhouse', 'Baseline', 'Ratio', 'Budget', 'Result'];

/**
 * As Markdown, ready to paste into docs/performance.md.
 * @param {string[][]} rows
 */
export function resultsTable(rows) {
  const widths = HEADINGS.map((heading, column) =>
    Math.max(heading.length, ...rows.map((row) => row[column]?.length ?? 0)),
  );
  const lines = [HEADINGS, widths.map((width) => '-'.repeat(width)), ...rows].map(
    (row) => `| ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`,
  );
  const machine = `${cpus().length} × ${cpus()[0]?.model.trim()}, ${Math.round(totalmem() / 2 ** 30)} GiB, ${process.platform} ${process.arch}`;
  return [`Measured on ${machine}, at a load average of ${loadavg()[1]?.toFixed(1)}.`, '', ...lines].join(
    '\n',
  );
}
