import { useMemo, useRef } from "preact/hooks";
import { running } from "../intake/news";
import { Glossary } from "../line/Glossary";
import { href, navigate } from "../shell/route";
import { useSaved } from "../store";
import { Backup } from "../store/Backup";
import { Remove } from "../ui/Remove";
import { useWatched } from "../ui/watched";
import { counted } from "../ui/words";
import { fetchNew } from "./fetching";
import { GameList } from "./GameList";
import { GamePage } from "./GamePage";
import { HabitList } from "./HabitList";
import { MomentList } from "./MomentList";
import { MomentPage } from "./MomentPage";
import { type Played, identityOf } from "./players";
import { Progress } from "./Progress";
import { removePlayer } from "./removing";
import { ReviewStatus } from "./ReviewStatus";
import { wish } from "./reviewing";
import { Sources } from "./Sources";
import { PICKER, TABS, type Tab, type View, chosen, viewHref } from "./view";
import { Weaknesses } from "./Weaknesses";

function Heading({ player, canTrain }: { player: string; canTrain: boolean }) {
  const accounts = useSaved().accounts.filter(({ name }) => identityOf(name) === identityOf(player));
  const isBusy = useWatched(running).length > 0;
  return (
    <div class="row review-head">
      <h1>
        <bdi>{player || "Both sides"}</bdi>
      </h1>
      <a class="button quiet no-print" href={PICKER}>
        Change player
      </a>
      <div class="choices no-print">
        {accounts.length > 0 && (
          <button class="primary" aria-disabled={isBusy} onClick={() => isBusy || fetchNew(accounts)}>
            Fetch new games
          </button>
        )}
        {canTrain && (
          <a class="button" href={href("training")}>
            Train
          </a>
        )}
      </div>
    </div>
  );
}

function Removal({ player, games }: { player: string; games: number }) {
  const who = player || "both sides";
  function remove(withGames: boolean) {
    removePlayer(player, withGames);
    navigate(PICKER);
  }
  return (
    <div class="row">
      <Remove
        label="Remove this player"
        question={`Remove the reviews and the exercises of ${who}? The games stay.`}
        onRemove={() => remove(false)}
      />
      <Remove
        label="Remove these games"
        question={`Remove ${counted(games, "game")} of ${who}, with all their reviews and exercises?`}
        onRemove={() => remove(true)}
      />
    </div>
  );
}

/** One player's games, moments, habits and progress, or the one game or moment that is open. */
export function Review({ view, played }: { view: View; played: Played[] }) {
  const { player, tab = "games" } = view;
  const moments = useMemo(() => played.flatMap(({ review }) => review?.moments ?? []), [played]);
  const isRunning = useWatched(wish)?.player === player;
  const left = useRef<string>(undefined);

  const game = played.find((it) => it.game.id === view.game);
  const moment = moments.find(({ id }) => id === view.moment);
  left.current = game?.game.id ?? moment?.id ?? left.current;
  if (game) return <GamePage key={game.game.id} played={game} among={played} view={view} />;
  if (moment) {
    const pgn = played.find((it) => it.game.id === moment.game)?.game.pgn;
    return <MomentPage moment={moment} among={chosen(moments, view)} pgn={pgn} view={view} />;
  }

  const tabs = (Object.keys(TABS) as Tab[]).filter((name) => player || name === "games" || name === "moments");
  const isReviewed = played.some(({ review }) => review);
  const none = isReviewed ? "No tactic was found, missed or allowed in these games." : "No game is reviewed yet.";
  return (
    <div class="stack review">
      <div class="stack tight">
        <Heading player={player} canTrain={moments.length > 0} />
        <ReviewStatus player={player} played={played} />
      </div>
      <nav class="tabs no-print" aria-label="Parts of the review">
        {tabs.map((name) => (
          <a href={viewHref({ player, tab: name })} aria-current={name === tab && "page"}>
            {TABS[name]}
          </a>
        ))}
      </nav>
      {(view.moment ?? view.game) && (
        <p class="notice warn">That {view.game ? "game" : "moment"} is not among those that this browser has saved.</p>
      )}
      {tab === "games" && <GameList played={played} player={player} left={left.current} />}
      {tab === "moments" && player && <Weaknesses moments={moments} view={view} />}
      {tab === "moments" && (
        <MomentList
          moments={moments}
          view={{ ...view, moment: undefined }}
          left={left.current}
          none={isRunning ? "Looking for the first moment…" : none}
        />
      )}
      {tab === "habits" && <HabitList played={played} player={player} />}
      {tab === "progress" && <Progress played={played} player={player} />}
      <Glossary />
      {tab === "games" && (
        <div class="stack narrow">
          <h2 class="no-print">Add games</h2>
          <Sources />
          <Backup />
          <Removal player={player} games={played.length} />
        </div>
      )}
    </div>
  );
}
