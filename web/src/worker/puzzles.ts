import * as tactica from "tactica";
import type { Context } from "./messages";
import { inAppWords, lean } from "./wording";

/** Of a larger file only this much is read. It holds some 180,000 of Lichess's rows. */
const MOST_BYTES = 32 * 2 ** 20;

export interface TaggedFile {
  records: tactica.Tagged[];
  /** The place and the cause of each record that could not be read. */
  failures: string[];
  warnings: string[];
  /** Whether the file goes on beyond what was read. */
  isCut: boolean;
}

/** Tags and explains the first `limit` records of a file, the bad ones counted. It tells the share that is done. */
export async function tagFile({ signal, tell }: Context<number>, file: File, limit: number): Promise<TaggedFile> {
  const found: TaggedFile = { records: [], failures: [], warnings: [], isCut: file.size > MOST_BYTES };
  const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
  const whole = found.isCut ? bytes.subarray(0, bytes.lastIndexOf("\n".charCodeAt(0)) + 1 || undefined) : bytes;
  const count = () => found.records.length + found.failures.length;
  const options: tactica.TagFileOptions = {
    name: file.name,
    explain: true,
    signal,
    onWarning: (warning) => found.warnings.push(inAppWords(warning)),
    onProgress: ({ done, total }) => tell(Math.max(done / (total || 1), count() / limit)),
  };
  for await (const record of tactica.tagFile(whole, options)) {
    if (count() === limit) return { ...found, isCut: true };
    if ("error" in record) found.failures.push(inAppWords(record.message));
    else found.records.push(lean(record));
  }
  return found;
}
