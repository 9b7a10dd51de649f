import { zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { isSpreadsheet, readSheets } from '../../src/builder/spreadsheet.js';
import { workbook } from './support/workbook.js';

it('gives the sheets that hold anything, with every cell as text', async () => {
  const file = workbook({ Blank: [], Unit: [['Title'], [], [1, 'R&D', '', 0.1 + 0.2]] });
  expect(isSpreadsheet(file)).toBe(true);
  expect(await readSheets(file)).toEqual([
    {
      name: 'Unit',
      rows: [
        ['Title', '', '', ''],
        ['', '', '', ''],
        ['1', 'R&D', '', '0.3'],
      ],
    },
  ]);
});

it('knows no other file as a spreadsheet', () => {
  const others = [Buffer.from('dog,cat'), zipSync({ 'word/document.xml': new Uint8Array(1) })];
  expect(others.map(isSpreadsheet)).toEqual([false, false]);
});

it.each([
  [/empty/, () => workbook({ Blank: [] })],
  [/damaged/, () => zipSync({ 'xl/workbook.xml': new Uint8Array(9) })],
  [/too large/, () => zipSync({ 'xl/workbook.xml': new Uint8Array(43e6) }, { level: 0 })],
])('refuses a workbook that is %s', async (cause, file) => {
  await expect(readSheets(file())).rejects.toThrow(cause);
});
