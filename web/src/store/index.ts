export { Backup } from "./Backup";
export { gameId, reviewId, type Attempt, type PuzzleSet, type SavedGame, type SavedReview } from "./rows";
export { store, useSaved } from "./saved";
export { StoreNotice } from "./StoreNotice";
