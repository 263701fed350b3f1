import { useState } from "preact/hooks";
import { counted } from "../ui/words";
import type { Player } from "./players";

/** In one's own games the first name is the one. In a tournament's file the search finds the rest. */
const MOST_SHOWN = 6;

const plain = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

interface Props {
  players: Player[];
  games: number;
  /** An empty name is both sides of every game. */
  onPick: (player: string) => void;
}

export function Picker({ players, games, onPick }: Props) {
  const [search, setSearch] = useState("");
  const words = plain(search).split(/[\s,]+/);
  const matches = players.filter(({ name }) => words.every((word) => plain(name).includes(word)));
  return (
    <div class="stack">
      <h1>Whose games are these?</h1>
      {players.length > MOST_SHOWN && (
        <input
          type="search"
          aria-label="Find a player"
          placeholder={`Find one of ${counted(players.length, "player")}`}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      )}
      <ul class="players">
        {matches.slice(0, MOST_SHOWN).map((player) => (
          <li key={player.name}>
            <button class={player === players[0] ? "primary" : undefined} onClick={() => onPick(player.name)}>
              <bdi>{player.name}</bdi> <span>{counted(player.games, "game")}</span>
            </button>
          </li>
        ))}
      </ul>
      {matches.length === 0 && (
        <p role="status">{search ? "No player has that name." : "These games name no player."}</p>
      )}
      <button class="quiet" onClick={() => onPick("")}>
        Review both sides of {counted(games, "game")}
      </button>
    </div>
  );
}
