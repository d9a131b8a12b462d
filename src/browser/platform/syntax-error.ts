/**
 * Firefox says only that a worker failed, and not that its script has a syntax error, or where.
 * So a parser is fetched to find out. It gives nothing if the syntax is sound, or it can't be fetched.
 */
export async function findSyntaxError(
  source: string,
): Promise<{ error: string; line: number } | undefined> {
  try {
    const { parse } = await import('acorn');
    parse(source, { ecmaVersion: 'latest' });
  } catch (thrown) {
    const { message, loc } = thrown as Error & { loc?: { line: number } };
    if (loc)
      return { error: `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, '')}`, line: loc.line };
  }
  return undefined;
}
