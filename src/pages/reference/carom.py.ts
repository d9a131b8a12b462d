import source from '../../reference/carom.py?raw';

export function GET(): Response {
  return new Response(source, { headers: { 'Content-Type': 'text/x-python; charset=utf-8' } });
}
