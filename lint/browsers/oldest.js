import browserslist from 'browserslist';

/** The oldest version of each browser in package.json's browserslist, which lists it last. */
export const OLDEST = Object.fromEntries(
  browserslist().map((browser) => browser.replace('ios_saf', 'ios').split('-')[0].split(' ')),
);
