export type { Account, Attempt, PuzzleSet, SavedGame, SavedReview } from "./rows";
export { store, useSaved } from "./saved";
