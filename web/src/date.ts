/** Returns the UTC date as the decimal number YYYYMMDD. */
export function getUtcDate(): number {
  return Number(new Date().toJSON().slice(0, 10).replaceAll("-", ""));
}
