/**
 * Runs before the first paint, in syntax that old browsers read, and marks the page `live` or `old`.
 * With no script it is neither. Its three tests together pass from the versions in package.json's
 * browserslist. In an old browser it takes the name of Astro's islands, so that the stills stay.
 */
export const BROWSER_CHECK =
  `var able=self.CompressionStream&&[].toSorted&&CSS.supports('color','color-mix(in srgb,red,red)');` +
  `document.documentElement.setAttribute('data-browser',able?'live':'old');` +
  `if(!able&&self.customElements)customElements.define('astro-island',class extends HTMLElement{})`;
