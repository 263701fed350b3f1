/** The page of annotated games: one game, or a list of them with the player's habits. */

import { opposite } from "chessops/util";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Annotated } from "tactica/records";
import { GameHead } from "../annotated/GameHead";
import { GameRow } from "../annotated/GameRow";
import { GameViewer, openingPly } from "../annotated/GameViewer";
import { framesOfGame } from "../annotated/marks";
import { answerOfRecord, type Refuter } from "../training/answers";
import { Icon, IconButton } from "../ui/Icon";
import { Notice } from "../ui/Notice";
import { counted } from "../ui/words";
import { census, entries, games, nameOf } from "./data";
import { HabitsPart } from "./HabitsPart";
import { keepAddress } from "./view";

/** The page knows only the best move. It does not call another one wrong unless it can show why. */
const refuter: Refuter = (fen, uci, record) => {
  const answer = answerOfRecord(fen, uci, record);
  const text = "That is not the best move, and this page has no engine to tell whether it is sound.";
  return Promise.resolve(answer.moves.length > 0 ? answer : { kind: "unknown", text, moves: [] });
};

interface Place {
  /** From 1. */
  game?: number;
  ply?: number;
}

function read(): Place {
  const address = new URLSearchParams(location.hash.slice(1));
  const number = (name: string) => (/^\d+$/.test(address.get(name) ?? "") ? Number(address.get(name)) : undefined);
  return { game: games.length === 1 ? 1 : number("game"), ply: number("ply") };
}

const addressOf = ({ game, ply }: Place) => `#game=${game}${ply === undefined ? "" : `&ply=${ply}`}`;

const linked = games.map((game, index) => ({ game, addressOf: (ply: number) => addressOf({ game: index + 1, ply }) }));

function Game({ game, place, go }: { game: Annotated; place: Place; go: (place: Place) => void }) {
  const frames = useMemo(() => framesOfGame(game), [game]);
  const [side, setSide] = useState(game.side ?? "white");
  const number = games.indexOf(game) + 1;
  const to = (next: number) => games[next - 1] && (() => go({ game: next }));
  return (
    <GameViewer
      frames={frames}
      game={game}
      ply={Math.min(place.ply ?? openingPly(frames, game), frames.length - 1)}
      onPly={(ply) => go({ game: number, ply })}
      side={side}
      onFlip={() => setSide(opposite(side))}
      nameOf={nameOf}
      refuter={refuter}
      header={
        <GameHead tags={game.source}>
          {games.length > 1 && (
            <nav class="game-nav no-print" aria-label="Games">
              <IconButton icon="up" label="Previous game" onClick={to(number - 1)} />
              <IconButton icon="down" label="Next game" onClick={to(number + 1)} />
              <a class="button quiet" href="#games" aria-label="All games" title="All games">
                <Icon name="list" />
              </a>
            </nav>
          )}
        </GameHead>
      }
    />
  );
}

export function Games() {
  const [place, setPlace] = useState(read);
  useLayoutEffect(() => {
    const follow = () => setPlace(read());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  useLayoutEffect(() => scrollTo(0, 0), [place.game]);

  function go(next: Place) {
    setPlace(next);
    keepAddress(addressOf(next), "replaceState");
  }

  const game = games[(place.game ?? 0) - 1];
  const faults = entries.flatMap(({ id, error }) => (error ? `${id}: ${error}` : []));
  const isFront = !game || games.length === 1;
  return (
    <div class="stack">
      {isFront && faults.length > 0 && (
        <Notice tone="bad" text={`${counted(census.errors, "game")} could not be read.`} remarks={faults} />
      )}
      {game && <Game key={place.game} game={game} place={place} go={go} />}
      {isFront && <HabitsPart games={linked} />}
      {!game && (
        <ul class="game-list" aria-label="Games">
          {games.map((it, index) => (
            <GameRow tags={it.source} game={it} side={it.side} address={addressOf({ game: index + 1 })} />
          ))}
        </ul>
      )}
    </div>
  );
}
