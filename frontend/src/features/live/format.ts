export function duration(ms: number): string {
  if (ms >= 1000) return `${(ms / 1000).toFixed(ms < 10_000 ? 2 : 0)} s`;
  return `${ms.toFixed(ms < 10 ? 1 : 0)} ms`;
}

export const agentNames: Record<string, string> = { devin: "Devin", claude: "Claude Code", simulated: "Simulated" };
