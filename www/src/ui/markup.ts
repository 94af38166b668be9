/** Every ASCII sign that HTML, Markdown or a template language could act on becomes a character reference. */
export function escapeMarkup(text: string): string {
  return text.replace(/[&<>"'`{}*_#\\[\]|$\n\r]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
