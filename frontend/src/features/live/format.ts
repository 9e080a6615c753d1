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

export function duration(ms: number): string {
  if (ms >= 1000) return `${(ms / 1000).toFixed(ms < 10_000 ? 2 : 0)} s`;
  return `${ms.toFixed(ms < 10 ? 1 : 0)} ms`;
}

export const agentNames: Record<string, string> = { devin: "Devin", claude: "Claude Code", simulated: "Simulated" };
