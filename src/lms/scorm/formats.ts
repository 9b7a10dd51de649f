import type { Score } from '../../core/contract.js';
import type { StageReport } from '../../core/stage-report.js';
import { reportOf } from '../../reports.js';

const MAX_RESPONSE_LENGTH = 255;
const MAX_HUNDREDTHS = 10_000 * 360_000 - 1;

/** Rounding also keeps a tiny grade from being written with an exponent. */
export const percentage = (scaled: number) => Math.round(scaled * 10_000) / 100;

/** A duration as `HHHH:MM:SS.ss`. */
export function timespan(milliseconds: number): string {
  const hundredths = Math.min(Math.max(0, Math.round(milliseconds / 10)), MAX_HUNDREDTHS);
  const digits = (value: number, length = 2) => String(Math.floor(value)).padStart(length, '0');
  const hours = digits(hundredths / 360_000, 4);
  const minutes = digits((hundredths / 6000) % 60);
  return `${hours}:${minutes}:${digits((hundredths / 100) % 60)}.${digits(hundredths % 100)}`;
}

/** As many whole words as fit in a response. */
function wordsResponse(words: string[]): string {
  let response = '';
  for (const word of words) {
    const longer = response ? `${response}, ${word}` : word;
    if (longer.length <= MAX_RESPONSE_LENGTH) response = longer;
  }
  return response;
}

function result(stageScaled: number): string {
  if (stageScaled === 1) return 'correct';
  return stageScaled === 0 ? 'wrong' : stageScaled.toFixed(2);
}

/** What was asked and what was answered. */
function responses({ about, lines }: StageReport): [type: string, right: string, given: string] {
  return [
    about === 'words' ? 'fill-in' : 'numeric',
    wordsResponse(lines.map(({ expected }) => expected)),
    wordsResponse(lines.map(({ given }) => given).filter(Boolean)),
  ];
}

/** The elements of one stage's interaction, in the order in which a strict LMS wants them. */
export function interaction(score: Score): Record<string, string> {
  const [type, right, given] = responses(reportOf(score) ?? { about: 'level', lines: [] });
  return {
    id: `run${score.run}_stage${score.stage}`,
    type,
    'correct_responses.0.pattern': right,
    student_response: given,
    result: result(score.stageScaled),
    latency: timespan(score.durationMs),
  };
}
