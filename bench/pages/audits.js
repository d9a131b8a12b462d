import lighthouse from 'lighthouse';
import { HEAVIEST, medians } from './drive.js';

export const DEBUG_PORT = 9333;
const CATEGORIES = ['performance', 'accessibility', 'best-practices', 'seo'];

// Lighthouse's default of 4 makes a mid-range phone of a fast desktop. A slower machine needs less.
const SLOWDOWN = Number(process.env.CPU_SLOWDOWN ?? 4);

async function audit(url) {
  const { lhr } = await lighthouse(url, {
    port: DEBUG_PORT,
    onlyCategories: CATEGORIES,
    throttling: { cpuSlowdownMultiplier: SLOWDOWN },
  });
  return [
    lhr.environment.benchmarkIndex,
    lhr.audits['largest-contentful-paint'].numericValue,
    lhr.audits['total-blocking-time'].numericValue,
    ...CATEGORIES.map((name) => 100 * lhr.categories[name].score),
  ].map(Math.round);
}

export async function audits(_, site) {
  for (const slug of HEAVIEST) {
    const [index, paint, blocking, ...scores] = await medians(() =>
      audit(`${site}/lessons/${slug}/`),
    );
    const listed = CATEGORIES.map((name, at) => `${name} ${scores[at]}`).join(', ');
    console.log(
      `${slug}, Lighthouse on mobile, slowed ${SLOWDOWN}×: ${listed} (largest paint ${paint} ms, blocking ${blocking} ms, CPU index ${index})`,
    );
  }
}
