/** Runs before the first paint, so that a chosen theme or language never flashes. */
export const THEME_SCRIPT = `try{['theme','language'].forEach(function(k){var v=localStorage.getItem('carom:'+k);if(v)document.documentElement.dataset[k]=v})}catch{}`;
