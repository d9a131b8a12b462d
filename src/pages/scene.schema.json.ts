import { sceneSchema } from '../physics/scene/schema.ts';

export function GET(): Response {
  return Response.json(sceneSchema());
}
