import "./position.css";
import { opposite } from "chessops/util";
import { useMemo } from "preact/hooks";
import { turnOf } from "../chess/position";
import { navigate, useRoute } from "../shell/route";
import { messageOf } from "../ui/words";
import { opened, positionHref, sideIn, stepOf } from "./address";
import { Analysed } from "./Analysed";
import { Editor } from "./Editor";
import { PastedGame } from "./PastedGame";
import { stepTo } from "./stepping";

/** The screen "A position". */
export function Position() {
  const { params } = useRoute();
  // Neither a flip nor the editor starts the analysis again.
  const query = new URLSearchParams([...params].filter(([name]) => name !== "side" && name !== "edit")).toString();
  const { open, error } = useMemo(() => {
    try {
      return { open: opened(new URLSearchParams(query)) };
    } catch (cause) {
      return { open: opened(new URLSearchParams()), error: messageOf(cause) };
    }
  }, [query]);
  const side = sideIn(params) ?? turnOf(open.study.fen);
  const study = { ...open.study, side };
  const edit = params.get("edit");

  function view() {
    if (edit !== null) {
      return (
        <Editor
          fen={edit}
          orientation={side}
          onChange={(fen) => stepTo({ ...study, edit: fen })}
          onFlip={() => stepTo({ ...study, edit, side: opposite(side) })}
          onDone={(fen) => (fen ? navigate(positionHref({ fen, moves: [], ply: 0, side })) : stepTo(study))}
        />
      );
    }
    if (study.isGame && stepOf(study) === undefined) return <PastedGame open={open} side={side} />;
    return (
      <Analysed open={open} side={side}>
        {error && (
          <p class="notice bad" role="alert">
            This address cannot be shown. {error}
          </p>
        )}
      </Analysed>
    );
  }

  return (
    <div>
      <h1 class="unseen">A position</h1>
      {view()}
    </div>
  );
}
