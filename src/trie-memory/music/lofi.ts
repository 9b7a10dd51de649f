/** A quiet lo-fi loop, composed here and played by oscillators, so that nothing is downloaded. */

const BEAT_SECONDS = 60 / 72;
export const BAR_SECONDS = 4 * BEAT_SECONDS;
/** Off-beats come late. */
const SWING = 0.08;

/** MIDI notes, the bass first: Dm9, G13, Cmaj9, Am9, Fmaj9, Em7, Dm9, G7. */
const CHORDS = [
  [38, 53, 57, 60, 64],
  [43, 53, 57, 59, 64],
  [36, 52, 55, 59, 62],
  [45, 55, 59, 60, 64],
  [41, 52, 55, 57, 60],
  [40, 50, 55, 59, 62],
  [38, 53, 57, 60, 64],
  [43, 53, 55, 59, 62],
];
/** For each eighth of a bar, which note of the chord the melody takes. 0 is a rest. */
const MELODIES = [
  [0, 0, 4, 3, 0, 2, 0, 0],
  [4, 0, 0, 2, 0, 0, 3, 0],
  [0, 3, 0, 0, 4, 0, 2, 1],
];

/** The two patterns meet again after this many bars. */
export const LOOP_BARS = CHORDS.length * MELODIES.length;

const hertz = (note: number) => 440 * 2 ** ((note - 69) / 12);

/** The input of a mixer that softens everything, as worn tape would. */
export function createMixer(audio: BaseAudioContext): AudioNode {
  const mixer = new BiquadFilterNode(audio, { type: 'lowpass', frequency: 1800, Q: 0.3 });
  mixer.connect(audio.destination);
  return mixer;
}

/** Schedules one bar of the loop to begin at `time` on the mixer's clock. */
export function scheduleBar(mixer: AudioNode, bar: number, time: number) {
  const audio = mixer.context;

  function tone(type: OscillatorType, note: number, beat: number, beats: number, volume: number) {
    const start = time + (beat % 1 ? beat + SWING : beat) * BEAT_SECONDS;
    const end = start + beats * BEAT_SECONDS;
    const oscillator = new OscillatorNode(audio, { type, frequency: hertz(note) });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.012);
    envelope.gain.exponentialRampToValueAtTime(0.0005, end);
    oscillator.connect(envelope).connect(mixer);
    oscillator.start(start);
    oscillator.stop(end);
    return { pitch: oscillator.frequency, start, end };
  }

  const chord = CHORDS[bar % CHORDS.length]!;
  const [bass, ...upper] = chord;
  for (const beat of [0, 2.5]) {
    for (const note of upper) tone('triangle', note, beat, beat ? 2.5 : 5, beat ? 0.02 : 0.035);
    tone('sine', bass!, beat, 3, 0.1);
    const kick = tone('sine', 45, beat, 0.3, 0.12);
    kick.pitch.setValueAtTime(hertz(45), kick.start).exponentialRampToValueAtTime(40, kick.end);
  }
  for (const beat of [1, 3]) tone('square', 79, beat, 0.06, 0.012);
  MELODIES[bar % MELODIES.length]!.forEach((voice, eighth) => {
    if (voice) tone('sine', chord[voice]! + 12, eighth / 2, 2, 0.04);
  });
}
