import "./games.css";
import { useMemo } from "preact/hooks";
import { href, navigate, useRoute } from "../shell/route";
import { useSaved } from "../store";
import { Backup } from "../store/Backup";
import { Remove } from "../ui/Remove";
import { counted } from "../ui/words";
import { Picker } from "./Picker";
import { gamesOf, playersOf } from "./players";
import { removeAll } from "./removing";
import { Review } from "./Review";
import { lastPlayer, startReview } from "./reviewing";
import { Sources } from "./Sources";
import { viewHref, viewOf } from "./view";

function pick(player: string) {
  startReview(player);
  navigate(viewHref({ player }));
}

function startAfresh() {
  removeAll();
  navigate(href("games"));
}

/** The screen "My games". */
export function Games() {
  const { params } = useRoute();
  const { isLoaded, games, reviews } = useSaved();
  const player = params.has("pick") ? undefined : (params.get("player") ?? lastPlayer());
  const played = useMemo(
    () => (player === undefined ? [] : gamesOf({ games, reviews }, player)),
    [games, reviews, player],
  );

  if (!isLoaded) return null;
  if (player !== undefined && played.length > 0)
    return <Review key={player} view={viewOf(params, player)} played={played} />;
  return (
    <div class="stack narrow">
      {games.length === 0 ? (
        <>
          <h1>What decided your games?</h1>
          <p>Tactica marks each error, shows what punishes it and says why. Then it trains you on your own blunders.</p>
        </>
      ) : (
        <Picker players={playersOf({ games, reviews })} games={games.length} onPick={pick} />
      )}
      <Sources />
      <Backup />
      {games.length > 0 && (
        <Remove
          label="Remove all games"
          question={`Remove ${counted(games.length, "game")} and all reviews from this browser?`}
          onRemove={startAfresh}
        />
      )}
    </div>
  );
}
