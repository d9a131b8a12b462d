import { testVectors } from '../../reference/vectors.ts';

export function GET(): Response {
  return Response.json(testVectors());
}
