/** What follows the screen's name, without details or the punctuation that a chat may add. */
export function partsOf(route: string): string[] {
  const [path] = route.toLowerCase().replaceAll('%2f', '/').split('?');
  return path
    .replace(/[/.,;:!)]+$/, '')
    .split('/')
    .slice(2);
}
