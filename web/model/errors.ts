export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function describeFailure(failure: string, error: unknown): string {
  return `${failure}: ${messageOf(error).replace(/\.?$/, '.')}`;
}
