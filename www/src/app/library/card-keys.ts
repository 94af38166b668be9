/** The card straight above or below, or the nearest to that where a row is short. */
function across(cards: readonly HTMLElement[], from: HTMLElement): HTMLElement | undefined {
  const boxOf = (card: HTMLElement): DOMRect => (card.parentElement ?? card).getBoundingClientRect();
  const here = boxOf(from);
  const beyond = cards.filter((card) => boxOf(card).top !== here.top);
  const [first] = beyond;
  const offset = (card: HTMLElement): number => Math.abs(boxOf(card).left - here.left);
  return beyond
    .filter((card) => first && boxOf(card).top === boxOf(first).top)
    .sort((one, other) => offset(one) - offset(other))[0];
}

/** Lets the arrow keys, Home and End move the focus among the cards inside the listening element. */
export function walkCards(event: KeyboardEvent): void {
  const { currentTarget, target, key } = event;
  if (!(currentTarget instanceof HTMLElement && target instanceof HTMLElement) || event.altKey) return;
  const cards = [...currentTarget.querySelectorAll<HTMLElement>(".opener")];
  const index = cards.indexOf(target);
  if (index < 0) return;
  const ways: Record<string, () => HTMLElement | undefined> = {
    ArrowLeft: () => cards[index - 1],
    ArrowRight: () => cards[index + 1],
    ArrowUp: () => across(cards.slice(0, index).reverse(), target),
    ArrowDown: () => across(cards.slice(index + 1), target),
    Home: () => cards[0],
    End: () => cards.at(-1),
  };
  const next = ways[key]?.();
  if (!next) return;
  event.preventDefault();
  next.focus({ preventScroll: true });
  next.parentElement?.scrollIntoView({ block: "nearest" });
}
