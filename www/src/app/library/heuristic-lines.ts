// The reader's heuristics in a backup. Each is one line that starts as a code fence does, which readers of puzzle text skip.

const OPENING = "~~~ heuristic:";

export function writeHeuristics(sources: readonly string[]): string {
  return sources.map((source) => `${OPENING} ${JSON.stringify(source)}\n`).join("");
}

function sourceIn(line: string): string | undefined {
  try {
    const source: unknown = JSON.parse(line.slice(OPENING.length));
    return typeof source === "string" ? source : undefined;
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

/** `rest` is the input with the heuristics' lines left empty, so that an error in it keeps its line number. */
export function takeHeuristics(input: string): { sources: string[]; damaged: number; rest: string } {
  const lines = input.split(/\r\n?|\n/);
  const isOurs = (line: string): boolean => line.trim().startsWith(OPENING);
  const found = lines.filter(isOurs).map((line) => sourceIn(line.trim()));
  const sources = found.filter((source) => source !== undefined);
  const rest = lines.map((line) => (isOurs(line) ? "" : line)).join("\n");
  return { sources, damaged: found.length - sources.length, rest };
}
