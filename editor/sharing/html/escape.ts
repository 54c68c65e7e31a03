/** Safe between tags, and within an attribute's double quotes. */
export const escapeHtml = (text: string): string => text.replace(/[&"<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
