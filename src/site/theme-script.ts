/** Runs before the first paint, so that a chosen theme never flashes. */
export const THEME_SCRIPT = `try{var t=localStorage.getItem('carom:theme');if(t)document.documentElement.dataset.theme=t}catch{}`;
