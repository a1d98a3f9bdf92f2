/** The space for the picture and its border, in device pixels. */
export interface Room {
  readonly width: number;
  readonly height: number;
  readonly isPhone: boolean;
}

/** Both sides together. The terminal's padding leaves the same. */
const NARROWEST_BORDERS = 8;

/** A whole scale is near if it gives this much of the largest size that fits. */
const NEAR = 0.95;

/** Device pixels to each of the picture's. A whole number is exact, but a phone has no room to waste on that. */
export function scaleToFit(picture: { width: number; height: number }, room: Room): number {
  const largest = Math.min(
    (room.width - NARROWEST_BORDERS) / picture.width,
    (room.height - NARROWEST_BORDERS) / picture.height,
  );
  if (!(largest > 0)) return 1;
  const whole = Math.floor(largest);
  return whole === 0 || (room.isPhone && whole < largest * NEAR) ? largest : whole;
}
