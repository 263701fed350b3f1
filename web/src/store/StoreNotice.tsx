import { useSaved } from "./saved";

const TROUBLES = {
  full: "This browser’s storage is full, so your latest work is kept for this visit only. All that was saved before is safe. Press Export in My games or Training, or remove some games or a file of puzzles to make room.",
  forbidden:
    "This browser does not let Tactica store anything, so new work is kept for this visit only. To keep it, press Export in My games or Training.",
};

/** Says that work is not being saved, for as long as that is so. */
export function StoreNotice() {
  const { trouble } = useSaved();
  return trouble ? (
    <p class="notice warn no-print" role="alert">
      {TROUBLES[trouble]}
    </p>
  ) : null;
}
