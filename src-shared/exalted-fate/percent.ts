/** Never rounds a possibility down to 0%, or a risk up to 100%. The margin allows for floating-point sums. */
export function percent(chance: number, decimals = 0): string {
  const step = 10 ** -decimals;
  const hundredths = chance * 100;
  if (chance > 1e-15 && hundredths < step) return `<${step.toFixed(decimals)}%`;
  if (chance < 1 - 1e-13 && hundredths > 100 - step) return `>${(100 - step).toFixed(decimals)}%`;
  return `${hundredths.toFixed(decimals)}%`;
}
