import type { Mood } from "./scene.ts";
import { type Stroke, trace } from "./stroke.ts";

const OPEN_EYES = "M-4.5 -2.4 -4.5 -1.2M4.5 -2.4 4.5 -1.2";
const SMILING_EYES = "M-7 -1Q-4.5 -5 -2 -1M2 -1Q4.5 -5 7 -1";

/** Each face as a thick and a thin path. The origin is the centre of a head of radius 13. */
const FACES: Readonly<Record<Mood, readonly [bold: string, fine: string]>> = {
  calm: [OPEN_EYES, "M-4 6Q1 8.5 5 4.5M2.5 -6Q5 -8 7.5 -6"],
  pleased: ["", `${SMILING_EYES}M-6 4Q0 11 6 4`],
  worried: [OPEN_EYES, "M-4 7.5Q0 4 4 7M-7.5 -5 -3 -7M7.5 -5 3 -7"],
  frantic: [
    OPEN_EYES,
    "O0 6.5 2.4 3M-8 -5 -3 -8M8 -5 3 -8M18 -9 22 -12M19 -3 24 -3.5M-18 -9 -22 -12",
  ],
  free: ["", `${SMILING_EYES}M-6 3.5Q0 13 6 3.5L-6 3.5`],
  caught: ["M-3.5 -1.4 -3.5 -0.6M5.5 -1.4 5.5 -0.6", "M-7.5 -3 -2 -3M2 -3 7.5 -3M-3.5 6.5 4 6"],
};

export function face(mood: Mood): Stroke[] {
  const [bold, fine] = FACES[mood];
  return [...trace(bold, 2.8), ...trace(fine, 1.5)];
}
