// The whole library, as a plain script that sets `Carom`.
import { bundleLibrary } from '../site/bundle-library.ts';

export async function GET(): Promise<Response> {
  return new Response(await bundleLibrary('iife'), {
    headers: { 'Content-Type': 'text/javascript; charset=utf-8' },
  });
}
