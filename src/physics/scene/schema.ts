import { SCENE_VERSION } from './format.ts';
import { FORMAT } from './full-format.ts';
import { required, type Fields, type Rule } from './rules.ts';

function objectSchema(fields: Fields): object {
  const entries = Object.entries(fields);
  return {
    type: 'object',
    properties: Object.fromEntries(
      entries.map(([name, rule]) => [name, { ...ruleSchema(rule), default: rule.default }]),
    ),
    required: entries.filter(([, rule]) => rule.required).map(([name]) => name),
    additionalProperties: false,
  };
}

function ruleSchema(rule: Rule): object {
  const { type } = rule;
  switch (type) {
    case 'object':
      return objectSchema(rule.fields);
    case 'variant':
      return {
        oneOf: Object.entries(rule.variants).map(([name, fields]) =>
          objectSchema({ type: required({ type: 'choice', among: [name] }), ...fields }),
        ),
      };
    case 'array':
      return { type, minItems: rule.least, maxItems: rule.most, items: ruleSchema(rule.of) };
    case 'choice':
      return { enum: rule.among };
    case 'reference':
      return { oneOf: [ruleSchema(rule.index), ruleSchema(rule.id)] };
    case 'json':
      return {
        description: `Any JSON, of at most ${rule.most} characters and ${rule.deepest} levels.`,
      };
    case 'string':
      return { type, maxLength: rule.most };
    case 'boolean':
      return { type };
    default:
      return { type, minimum: rule.min, maximum: rule.max };
  }
}

/** The JSON Schema of a scene file. It can't say that a link's joints must exist, or a polygon be convex. */
export function sceneSchema(): object {
  return {
    $schema: 'https://json-schema.org/draft/2020-12/schema',
    title: `Carom scene, version ${SCENE_VERSION}`,
    description: 'A 2D world at one moment, in pixels and seconds, with y down.',
    ...objectSchema({ $schema: { type: 'string', most: 2000 }, ...FORMAT.scene }),
  };
}
