// A stage's script, word for word, in a function that is handed its page. The site allows no eval.
import type { APIRoute, GetStaticPaths } from 'astro';
import { STAGES } from '../../catalog/stages.ts';

export const getStaticPaths: GetStaticPaths = () =>
  Object.entries(STAGES).map(([name, { script }]) => ({ params: { name }, props: { script } }));

export const GET: APIRoute = ({ props }) =>
  new Response(
    `export default function ({ document, addEventListener, requestAnimationFrame }) {\n${props.script}}\n`,
    { headers: { 'Content-Type': 'text/javascript' } },
  );
