import toy from './toy.ts';

export const figures = { toy };
