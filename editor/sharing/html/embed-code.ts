import { escapeHtml } from './escape.ts';

/** The HTML that shows a player's link within another page. */
export function embedCode(link: string, title: string): string {
  const style = 'width: 100%; height: 480px; border: 0';
  return `<iframe title="${escapeHtml(title)}" style="${style}" allow="fullscreen; gamepad" loading="lazy" src="${escapeHtml(link)}"></iframe>`;
}
