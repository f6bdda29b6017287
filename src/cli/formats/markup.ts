import { printable } from '../../model/text.js';

/** Text for an element or a quoted attribute, in XML or HTML. */
export const escapeMarkup = (text: string): string =>
  printable(text)
    .replace(/[\uFFFE\uFFFF]/g, '\uFFFD')
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
