const twoDigits = (n: number) => String(n).padStart(2, "0");

/** The local time of day. `Intl` would load the locale tables for this. */
export function clock(time: string | number): string {
  const at = new Date(time);
  return [at.getHours(), at.getMinutes(), at.getSeconds()].map(twoDigits).join(":");
}

export function day(time: string | number): string {
  const at = new Date(time);
  return [at.getFullYear(), at.getMonth() + 1, at.getDate()].map(twoDigits).join("-");
}

export const moment = (time: string | number) => `${day(time)} ${clock(time)}`;
