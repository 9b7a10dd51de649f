import { unzipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { badContent } from '../core/input-error.js';
import { pageText as text } from '../languages/builder-text.js';

export interface Sheet {
  name: string;
  /** Every cell as text, and an empty one as `''`. Row 1 of the sheet is first, even if blank. */
  rows: string[][];
}

/** A zip can unpack to a thousand times its size, and all of a workbook's XML is held at once. */
const MAX_XML_BYTES = 40 * 1024 * 1024;

/** The unpacked size of each XML file in a zip, from its index alone. */
function xmlSizes(bytes: Uint8Array): Map<string, number> {
  const sizes = new Map<string, number>();
  try {
    unzipSync(bytes, {
      filter({ name, originalSize }) {
        if (/\.(xml|rels)$/.test(name)) sizes.set(name, originalSize);
        return false;
      },
    });
  } catch {
    sizes.clear();
  }
  return sizes;
}

/** Whether the file is an `.xlsx` workbook, whatever its name. */
export const isSpreadsheet = (bytes: Uint8Array) => xmlSizes(bytes).has('xl/workbook.xml');

function cellText(cell: unknown): string {
  if (cell instanceof Date) return cell.toJSON()?.replace(/(T00:00:00)?\.\d+Z$/, '') ?? '';
  // A spreadsheet shows 15 digits, which hides that it stores 0.3 as 0.30000000000000004.
  if (typeof cell === 'number') return String(Number(cell.toPrecision(15)));
  if (typeof cell === 'boolean') return cell ? 'TRUE' : 'FALSE';
  return typeof cell === 'string' ? cell : '';
}

/** The sheets of an `.xlsx` file that hold anything. Rejects with an `InputError`. */
export async function readSheets(bytes: Uint8Array): Promise<Sheet[]> {
  const unpacked = [...xmlSizes(bytes).values()].reduce((sum, size) => sum + size, 0);
  if (unpacked > MAX_XML_BYTES) throw badContent(text.spreadsheetTooLarge);
  const workbook = await readWorkbook(new Blob([bytes.slice()])).catch(() => {
    throw badContent(text.brokenSpreadsheet);
  });
  const sheets = workbook
    .map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(cellText)) }))
    .filter(({ rows }) => rows.some((cells) => cells.some(Boolean)));
  if (sheets.length === 0) throw badContent(text.emptyFile);
  return sheets;
}
