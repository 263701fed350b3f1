const PATHS = {
  start: "M6 5v14M18 6l-7 6l7 6",
  back: "M15 5l-7 7l7 7",
  forward: "M9 5l7 7l-7 7",
  end: "M18 5v14M6 6l7 6l-7 6",
  up: "M5 15l7-7l7 7",
  down: "M5 9l7 7l7-7",
  flip: "M8 19V5M4 9l4-4l4 4M16 5v14M12 15l4 4l4-4",
  link: "M10 14l4-4M11 7l2-2a4.2 4.2 0 0 1 6 6l-2 2M13 17l-2 2a4.2 4.2 0 0 1-6-6l2-2",
  upload: "M12 16V4M7 9l5-5l5 5M4 15v5h16v-5",
  theme: "M12 3a9 9 0 1 0 0 18a9 9 0 1 0 0-18v18M12 8h8M12 12h9M12 16h8",
  list: "M4 6h16M4 12h16M4 18h16",
  erase: "M6 6l12 12M18 6L6 18",
  hand: "M12 3v18M3 12h18M9 6l3-3l3 3M9 18l3 3l3-3M6 9l-3 3l3 3M18 9l3 3l-3 3",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface Props {
  icon: IconName;
  label: string;
  /** Without it the button is disabled, but keeps the focus. */
  onClick?: () => void;
}

export function IconButton({ icon, label, onClick }: Props) {
  return (
    <button class="quiet" aria-label={label} title={label} aria-disabled={!onClick} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}
