import 'svelte/elements';

// Svelte's types don't have this attribute.
declare module 'svelte/elements' {
  interface AriaAttributes {
    'aria-description'?: string;
  }
}
