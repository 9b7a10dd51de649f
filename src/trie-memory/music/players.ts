import { BAR_SECONDS, createMixer, LOOP_BARS, scheduleBar } from './lofi.js';

/** Stops the music and frees all that it held. */
export type Stop = () => void;

/** A hidden tab's timers are late, so the notes are scheduled well ahead. */
const LOOKAHEAD_SECONDS = 2 * BAR_SECONDS;

let lastOpeningBar = 0;

/** Plays the built-in loop from a random bar, never the one that it last began with. */
export function playLoop(): Stop {
  const audio = new AudioContext();
  const mixer = createMixer(audio);
  lastOpeningBar = (lastOpeningBar + 1 + Math.floor(Math.random() * (LOOP_BARS - 1))) % LOOP_BARS;
  let bar = lastOpeningBar;
  let time = 0;
  const scheduleAhead = () => {
    time = Math.max(time, audio.currentTime + 0.05);
    for (; time < audio.currentTime + LOOKAHEAD_SECONDS; time += BAR_SECONDS)
      scheduleBar(mixer, bar++, time);
  };
  scheduleAhead();
  const timer = setInterval(scheduleAhead, BAR_SECONDS * 1000);
  return () => {
    clearInterval(timer);
    void audio.close();
  };
}

/** Loops a teacher's track from a random place. */
export function playTrack(url: string, onFailure: () => void): Stop {
  const track = new Audio(url);
  let stopped = false;
  const fail = () => stopped || onFailure();
  track.loop = true;
  track.onerror = fail;
  track.onloadedmetadata = () => {
    if (Number.isFinite(track.duration)) track.currentTime = Math.random() * track.duration;
  };
  track.play().catch(fail);
  return () => {
    stopped = true;
    // Loading nothing also ends the download.
    track.removeAttribute('src');
    track.load();
  };
}
