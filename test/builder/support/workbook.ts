import { strToU8, zipSync } from 'fflate';

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

function cellXml(value, address) {
  if (value === '') return '';
  if (typeof value === 'number') return `<c r="${address}"><v>${value}</v></c>`;
  const text = value.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return `<c r="${address}" t="inlineStr"><is><t>${text}</t></is></c>`;
}

const rowXml = (cells, row) =>
  `<row r="${row + 1}">${cells
    .map((value, column) => cellXml(value, String.fromCharCode(65 + column) + (row + 1)))
    .join('')}</row>`;

/** An .xlsx file, from the rows of each sheet by its name. */
export function workbook(sheets) {
  const each = (write) => Object.keys(sheets).map(write).join('');
  const files = {
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${each(
      (name, index) => `<sheet name="${name}" sheetId="${index + 1}" r:id="r${index}"/>`,
    )}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each(
      (_, index) =>
        `<Relationship Id="r${index}" Type="${RELATIONS}/worksheet" Target="worksheets/sheet${index}.xml"/>`,
    )}</Relationships>`,
  };
  Object.values(sheets).forEach((rows, index) => {
    files[`xl/worksheets/sheet${index}.xml`] =
      `<worksheet ${MAIN}><sheetData>${rows.map(rowXml).join('')}</sheetData></worksheet>`;
  });
  const packed = Object.entries(files).map(([name, xml]) => [name, strToU8(xml)]);
  return Buffer.from(zipSync(Object.fromEntries(packed), { level: 1 }));
}
