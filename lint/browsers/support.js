// Which of our browsers lack a feature, by package.json's browserslist and MDN's compatibility data.
import data from '@mdn/browser-compat-data' with { type: 'json' };
import { OLDEST } from './oldest.js';

const NAMES = { chrome: 'chrome', firefox: 'firefox', safari: 'safari', ios: 'safari_ios' };

/** The data under a path such as `api.Element.role`, if there is any. */
export const featureAt = (path) => path.split('.').reduce((node, key) => node?.[key], data);

function covers(
  { version_added: added, version_removed, flags, prefix, alternative_name },
  oldest,
  path,
) {
  // The build adds the prefixes that a style sheet needs.
  const renamed = alternative_name || (prefix && !path.startsWith('css.'));
  if (!added || added === 'preview' || flags || renamed) return false;
  const atOrBefore = (version) =>
    version.replace('≤', '').localeCompare(oldest, 'en', { numeric: true }) <= 0;
  return atOrBefore(added) && !(version_removed && atOrBefore(version_removed));
}

/** As in `['firefox 115']`. It is empty for a path that the data doesn't know. */
export function browsersWithout(path) {
  const support = featureAt(path)?.__compat?.support;
  if (!support) return [];
  return Object.entries(OLDEST)
    .filter(
      ([name, oldest]) =>
        ![support[NAMES[name]]].flat().some((entry) => covers(entry, oldest, path)),
    )
    .map((browser) => browser.join(' '));
}
