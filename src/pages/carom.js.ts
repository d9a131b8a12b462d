// The whole library, as an ES module.
import { bundleLibrary } from '../site/bundle-library.ts';

export async function GET(): Promise<Response> {
  return new Response(await bundleLibrary('es'), {
    headers: { 'Content-Type': 'text/javascript; charset=utf-8' },
  });
}
