import { FORMAT, SCENE_VERSION, type Fields, type Rule } from './format.ts';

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
  if (type === 'object') return objectSchema(rule.fields);
  if (type === 'array') return { type, maxItems: rule.most, items: objectSchema(rule.fields) };
  if (type === 'string') return { type, maxLength: rule.most };
  return type === 'boolean' ? { type } : { type, minimum: rule.min, maximum: rule.max };
}

/** The JSON Schema of a scene file. It can't say that a link's joints must exist. */
export function sceneSchema(): object {
  return {
    $schema: 'https://json-schema.org/draft/2020-12/schema',
    title: `Carom scene, version ${SCENE_VERSION}`,
    description: 'A 2D world at one moment, in pixels and seconds, with y down.',
    ...objectSchema({ $schema: { type: 'string', most: 2000 }, ...FORMAT.scene }),
  };
}
