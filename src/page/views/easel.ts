import {
  marksShown,
  type Progress,
  poseOf,
  SCENE_HEIGHT,
  SCENE_WIDTH,
} from "../../drawing/scene.ts";
import { sceneOf } from "../../drawing/scenes.ts";
import type { Stroke } from "../../drawing/stroke.ts";
import { byId } from "../dom.ts";
import { settings } from "../settings.ts";
import { ink } from "./ink.ts";

const MOVE_MS = 650;
const ENDING_MS = 1700;
const PENCIL_WIDTH = 1.1;

const canvas = byId("drawing") as HTMLCanvasElement;
const prefersStill = matchMedia("(prefers-reduced-motion: reduce)");

let progress: Progress | null = null;
/** How many marks were inked when the last move began, and are now. Fractions are part-drawn. */
let inkedBefore = 0;
let inked = 0;
let movedAt = Number.NEGATIVE_INFINITY;
let frame = 0;

/** Shows a position. A move draws itself, stroke by stroke; anything else simply appears. */
export function showProgress(next: Progress, isMove: boolean): void {
  if (next !== progress) {
    progress = next;
    inkedBefore = inked;
    movedAt = isMove && !prefersStill.matches ? performance.now() : Number.NEGATIVE_INFINITY;
  }
  repaint();
}

function repaint(): void {
  frame ||= requestAnimationFrame(paint);
}

function paint(): void {
  cancelAnimationFrame(frame);
  frame = 0;
  const context = canvas.getContext("2d");
  if (!progress || !context) return;
  const scene = sceneOf(settings.theme);
  const elapsed = performance.now() - movedAt;
  const time = Math.min(1, elapsed / (progress.status === "playing" ? MOVE_MS : ENDING_MS));
  const target = marksShown(scene, progress);
  inked = Math.min(target, inkedBefore + (target - inkedBefore) * Math.min(1, elapsed / MOVE_MS));
  if (elapsed >= MOVE_MS) inked = target;

  fitToScreen(context);
  const style = getComputedStyle(canvas);
  const colours = { ink: style.color, accent: style.getPropertyValue("--accent") };
  const draw = (strokes: readonly Stroke[], seed: number, share = 1): void => {
    strokes.forEach((stroke, at) => {
      context.strokeStyle = colours[stroke.tone];
      ink(context, stroke, seed + at, Math.min(1, share * strokes.length - at));
    });
  };

  // What is still to come is sketched in pencil.
  context.strokeStyle = style.getPropertyValue("--pencil");
  for (const stroke of scene.marks.slice(Math.floor(inked)).flat()) {
    ink(context, { ...stroke, width: Math.max(PENCIL_WIDTH, stroke.width / 2) }, 0);
  }
  draw(scene.backdrop, 0);
  scene.marks.slice(0, Math.ceil(inked)).forEach((mark, at) => {
    draw(mark, at, inked - at);
  });
  draw(scene.figure(poseOf(progress, time)), 0);
  if (time < 1) repaint();
}

/** Gives the canvas one pixel for each of the screen's, and centres the scene in it. */
function fitToScreen(context: CanvasRenderingContext2D): void {
  const { width, height } = canvas.getBoundingClientRect();
  // Setting the size also clears it.
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  const scale = Math.min(canvas.width / SCENE_WIDTH, canvas.height / SCENE_HEIGHT);
  const left = (canvas.width - SCENE_WIDTH * scale) / 2;
  context.setTransform(scale, 0, 0, scale, left, (canvas.height - SCENE_HEIGHT * scale) / 2);
  context.lineCap = "round";
}

/** Moving to another screen alters the pixel ratio and no size. */
function watchPixelRatio(): void {
  const present = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  present.addEventListener("change", watchPixelRatio, { once: true });
  repaint();
}

// At once, or the old picture would show stretched for a frame.
new ResizeObserver(paint).observe(canvas);
watchPixelRatio();
