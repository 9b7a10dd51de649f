import { BAR_SECONDS, createMixer, LOOP_BARS, scheduleBar } from './lofi.js';

/** Stops the music and frees all that it held. */
export type Stop = () => void;

/** A hidden tab's timers are late, so the notes are scheduled well ahead. */
const LOOKAHEAD_SECONDS = 2 * BAR_SECONDS;

/** A track that has sent nothing for this long has failed, as a list's download would have. */
const STALLED_MS = 15_000;

export type TrackState = 'loading' | 'playing' | 'paused' | 'failed';

/** An iPhone in silent mode mutes Web Audio unless the page says that it is playing media. */
function claimPlayback(): Stop {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (!audioSession || audioSession.type === 'playback') return () => {};
  const before = audioSession.type;
  audioSession.type = 'playback';
  return () => (audioSession.type = before);
}

let lastOpeningBar = 0;

/** Plays the built-in loop from a random bar, never the one that it last began with. */
export function playLoop(): Stop {
  const audio = new AudioContext();
  const release = claimPlayback();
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
    release();
  };
}

/** Loops a teacher's track from a random place, and tells how it is doing until it is stopped. */
export function playTrack(url: string, onState: (state: TrackState) => void): Stop {
  const track = new Audio(url);
  let stopped = false;
  let patience: ReturnType<typeof setTimeout> | undefined;

  function tell(state: TrackState) {
    clearTimeout(patience);
    if (stopped) return;
    if (state === 'loading') patience = setTimeout(() => tell('failed'), STALLED_MS);
    onState(state);
  }

  track.loop = true;
  track.onwaiting = () => tell('loading');
  track.onprogress = () => track.readyState < track.HAVE_FUTURE_DATA && tell('loading');
  track.onplaying = () => tell('playing');
  // Media keys pause it, and so does unplugging headphones.
  track.onpause = () => tell(track.error ? 'failed' : 'paused');
  track.onerror = () => tell('failed');
  track.onloadedmetadata = () => {
    if (Number.isFinite(track.duration)) track.currentTime = Math.random() * track.duration;
  };
  tell('loading');
  track.play().catch(() => tell('failed'));
  return () => {
    stopped = true;
    clearTimeout(patience);
    // Loading nothing also ends the download.
    track.removeAttribute('src');
    track.load();
  };
}
