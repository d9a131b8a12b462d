/** What may be used though one of our browsers lacks it, with all its values. `only` keeps it to one file. */
export const ALLOWED = {
  'html.elements.dialog.closedby': { why: 'browser/page/dialogs.ts stands in for it.' },
  'html.global_attributes.autocapitalize': { why: 'It is for keyboards on a screen.' },
  'api.Clipboard.write': { only: 'clipboard.ts', why: 'Without it, Copy uses writeText.' },
  'api.ClipboardItem': { only: 'clipboard.ts', why: 'Without it, Copy uses writeText.' },
  'api.Navigator.userActivation': { only: 'game-run.ts', why: 'Without it, a game may beep.' },
  'api.UserActivation.hasBeenActive': { only: 'game-run.ts', why: 'Without it, a game may beep.' },
  'api.OffscreenCanvasRenderingContext2D.reset': {
    only: 'picture.ts',
    why: 'It is only passed on to a game that calls it.',
  },
  'css.at-rules.page': { why: 'Printing has the browser’s own margins.' },
  'css.properties.break-after': { why: 'A printed heading may end a page.' },
  'css.properties.content-visibility': { why: 'It only saves work.' },
  'css.properties.cursor': { why: 'A touch screen has none.' },
  'css.properties.forced-color-adjust': { why: 'Safari forces no colours.' },
  'css.properties.text-decoration': { why: 'The build adds the prefix that Safari needs.' },
  'css.properties.text-size-adjust': { why: 'Only phones enlarge text.' },
  'css.properties.text-wrap': { why: 'Lines break less evenly.' },
  'css.selectors.has': { only: 'teach.css', why: 'The class table stays as wide as the text.' },
  'css.properties.size': {
    why: 'It is `@page`’s own. Without it, a deck prints on upright pages.',
  },
};
