/** What a sum on the page comes to, such as "3×2 + 1 for conflicts − 1". Its words are ignored. */
export function worthOf(sum: string): number {
  const terms = sum.replaceAll("− ", "+ -").split("+");
  const product = (term: string): number =>
    term.match(/-?\d+/g).reduce((result, factor) => result * Number(factor), 1);
  return terms.reduce((total, term) => total + product(term), 0);
}
