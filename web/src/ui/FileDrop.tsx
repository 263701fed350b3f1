import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "./Icon";

interface Props {
  /** The name of the control, such as "Choose a PGN file". */
  label: string;
  onFiles: (files: File[]) => void;
  children?: ComponentChildren;
}

/** Chooses files. Those that are dropped, on it or anywhere else, are the page's to take. */
export function FileDrop({ label, onFiles, children }: Props) {
  const [isOver, setOver] = useState(false);
  const take = (files?: FileList | null) => files?.length && onFiles([...files]);

  const onDrag = ({ type }: DragEvent) => setOver(type === "dragover");

  return (
    <label class={isOver ? "drop over" : "drop"} onDragOver={onDrag} onDragLeave={onDrag} onDrop={onDrag}>
      <Icon name="upload" />
      <strong>{label}</strong>
      <span class="muted">{children}</span>
      <input
        class="unseen"
        type="file"
        multiple
        onChange={({ currentTarget: input }) => {
          take(input.files);
          input.value = "";
        }}
      />
    </label>
  );
}
