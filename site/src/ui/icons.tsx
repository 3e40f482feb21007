import type { JSX } from "preact";

/** An icon is an SVG path on a 24 by 24 grid, drawn as a round stroke. */
export function Icon({ path }: { path: string }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

export const undoIcon = "M8.5 5 4 9.5 8.5 14M4 9.5h11a5 5 0 0 1 0 10h-4";
export const redoIcon = "M15.5 5 20 9.5 15.5 14M20 9.5H9a5 5 0 0 0 0 10h4";
export const hintIcon = "M9.5 17c0-3-3.5-3.5-3.5-8a6 6 0 0 1 12 0c0 4.5-3.5 5-3.5 8zM10 20.5h4";
export const plusIcon = "M12 5v14M5 12h14";
export const againIcon = "M19.5 13A7.5 7.5 0 1 1 18 7.5M18.5 3v5h-5";
export const closeIcon = "M6 6l12 12M18 6 6 18";
export const menuIcon = "M4 7h16M4 12h16M4 17h16";
export const settingsIcon = "M4 8h8m5 0h3M4 16h3m5 0h8M12 8a2.5 2.5 0 1 0 0-.01M7 16a2.5 2.5 0 1 0 0-.01";
export const previousIcon = "M14.5 6l-6 6 6 6";
export const nextIcon = "M9.5 6l6 6-6 6";
export const firstIcon = "M17 6l-6 6 6 6M7 6v12";
export const lastIcon = "M7 6l6 6-6 6M17 6v12";
export const globeIcon = "M3 12a9 9 0 1 0 0-.01M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18";
export const chartIcon = "M4 4v16h16M8 15l4-5 3 3 5-7";
export const branchIcon = "M7 4v16M7 15c0-5 10-2 10-8M14 9l3-3 3 3";
export const bookIcon = "M12 7C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 2 2-2 5-2.5 8.5-2V5C17 4.5 14 5 12 7v13";
export const gamesIcon = "M4 4h6.5v6.5H4zM13.5 4H20v6.5h-6.5zM4 13.5h6.5V20H4zM13.5 13.5H20V20h-6.5z";
export const importIcon = "M12 4v11m-4.5-4.5L12 15l4.5-4.5M5 16v4h14v-4";
export const exportIcon = "M12 15V4M7.5 8.5 12 4l4.5 4.5M5 14v6h14v-6";
export const trophyIcon =
  "M7.5 4h9v6a4.5 4.5 0 0 1-9 0zM7.5 6H4c0 3 1 5 3.7 5.3M16.5 6H20c0 3-1 5-3.7 5.3M12 14.5V20m-4 0h8";
export const playIcon = "M8 5v14l11-7z";
export const moreIcon = "M4.5 12a1 1 0 1 0 0-.01M11 12a1 1 0 1 0 0-.01M17.5 12a1 1 0 1 0 0-.01";
export const barsIcon = "M6 20v-7M12 20V5M18 20V10";
export const puzzleIcon = "M5 8h4a2.7 2.7 0 1 1 4 0h4v4a2.7 2.7 0 1 1 0 4v4H5v-4a2.3 2.3 0 1 0 0-4z";
