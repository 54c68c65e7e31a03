const NAME_OR_FIGURE = /“[^”]*”|"[^"]*"|(-?)(\d[\d.]*)( (?=k?N|k?m\b|s\b))?/g;

/** Gives figures a true minus, and keeps each on one line with its unit. Quoted names stay as they are. */
export const typeset = (text: string): string =>
  text.replace(NAME_OR_FIGURE, (whole, minus?: string, digits?: string, space?: string) =>
    digits === undefined ? whole : `${minus ? '−' : ''}${digits}${space ? '\u00a0' : ''}`,
  );
