/** What may be used though one of our browsers lacks it. `only` keeps it to one file. */
export const ALLOWED = {
  'html.elements.dialog.closedby': { why: 'browser/page/dialogs.ts stands in for it.' },
};
