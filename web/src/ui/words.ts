/** `1 game`, `2,000 games` */
export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
