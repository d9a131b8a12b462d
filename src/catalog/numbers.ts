const workedNumbers = import.meta.glob<Record<string, string>>('../lessons/*/numbers.ts', {
  import: 'numbers',
});

export async function workedNumber(name: string, slug: string | undefined): Promise<string> {
  const text = (await workedNumbers[`../lessons/${slug}/numbers.ts`]?.())?.[name];
  if (text === undefined) throw new Error(`The lesson "${slug}" has no worked number "${name}"`);
  return text;
}
