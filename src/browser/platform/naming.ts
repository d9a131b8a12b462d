// Keys and names for the things that a reader keeps.

/** Two tabs never make the same one. */
export const newId = (): string => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

/** That name, with a number after it if it is taken. */
export function freeName(name: string, taken: readonly string[], longest: number): string {
  let free = name;
  for (let number = 2; taken.includes(free); number++)
    free = `${name.slice(0, longest - 10)} ${number}`;
  return free;
}
