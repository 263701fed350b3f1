/** `1 game`, `2,000 games` */
export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** `3 Mar 2024`, for a time in milliseconds since 1970. */
export const dayOf = (time: number): string => new Date(time).toLocaleDateString("en-GB", { dateStyle: "medium" });
