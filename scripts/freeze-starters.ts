// npm run freeze: gives each starter that has changed a new edition, for links to be written against.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

const STARTERS = 'src/workshop/starters';
const TEXTS = 'src/workshop/links/editions.json';
const HASHES = 'tests/samples/editions.json';

const [texts, hashes] = [TEXTS, HASHES].map(
  (path) => JSON.parse(readFileSync(path, 'utf8')) as Record<string, string>,
);
for (const file of readdirSync(STARTERS).filter((name) => name.endsWith('.js'))) {
  const code = readFileSync(`${STARTERS}/${file}`, 'utf8').replaceAll('\r\n', '\n');
  if (Object.values(texts).includes(code)) continue;
  const named = (number: number): string => `${file.slice(0, -3)}-${number}`;
  let number = 1;
  while (named(number) in hashes) number++;
  texts[named(number)] = code;
  hashes[named(number)] = createHash('sha256').update(code).digest('hex');
  console.log(`Froze ${named(number)}`);
}
writeFileSync(TEXTS, `${JSON.stringify(texts, null, 2)}\n`);
writeFileSync(HASHES, `${JSON.stringify(hashes, null, 2)}\n`);
