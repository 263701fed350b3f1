/** The types of the record, for code that must not load the module. */
export interface Finding {
  motif: string;
  ply: number;
  squares: Record<string, string[]>;
  marks?: Record<string, string[]>;
  arrows?: [string, string][];
  proof?: { ply: number; moves: string[] };
  implied?: boolean;
  declined?: boolean;
  text?: string;
}
export interface Variation {
  kind: "threat" | "defence" | "try" | "danger";
  ply: number;
  moves: string[];
}
export interface Step {
  ply: number;
  motif?: string;
  text: string;
  variations?: Variation[];
}
export interface Tagged {
  fen: string;
  setup?: { fen: string; move: string };
  moves: string[];
  continuation?: string[];
  headline: string[];
  motifs: Finding[];
  suppressed: (Finding & { by: string; reason?: string })[];
  summary?: string;
  steps?: Step[];
  note?: string;
}
