const decimals = new Intl.NumberFormat("en", { maximumFractionDigits: 3 });

export function number(value: number): string {
  return decimals.format(value);
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

/** "1 answer", "2 answers". */
export function count(amount: number, noun: string): string {
  return `${number(amount)} ${noun}${amount === 1 ? "" : "s"}`;
}
