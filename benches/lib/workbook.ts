import { crc32, deflateRawSync } from "node:zlib";

const OFFICE = "http://schemas.openxmlformats.org";

function littleEndian(...fields: [bytes: number, value: number][]): Buffer {
  return Buffer.concat(
    fields.map(([bytes, value]) => {
      const field = Buffer.alloc(bytes);
      field.writeUIntLE(value, 0, bytes);
      return field;
    }),
  );
}

function zip(files: Record<string, string>): Buffer {
  const entries: Buffer[] = [];
  const directory: Buffer[] = [];
  const size = (parts: Buffer[]): number => parts.reduce((sum, part) => sum + part.length, 0);
  for (const [path, text] of Object.entries(files)) {
    const [name, plain, packed] = [Buffer.from(path), Buffer.from(text), deflateRawSync(text)];
    const method = littleEndian([2, 20], [2, 0], [2, 8], [4, 0]);
    const sizes = littleEndian([4, crc32(plain)], [4, packed.length], [4, plain.length], [2, name.length], [2, 0]);
    const place = littleEndian([6, 0], [4, 0], [4, size(entries)]);
    directory.push(littleEndian([4, 0x02014b50], [2, 20]), method, sizes, place, name);
    entries.push(littleEndian([4, 0x04034b50]), method, sizes, name, packed);
  }
  const count = Object.keys(files).length;
  const end = littleEndian(
    [4, 0x06054b50],
    [4, 0],
    [2, count],
    [2, count],
    [4, size(directory)],
    [4, size(entries)],
    [2, 0],
  );
  return Buffer.concat([...entries, ...directory, end]);
}

function relationship(type: string, target: string): string {
  const only = `<Relationship Id="rId1" Type="${OFFICE}/officeDocument/2006/relationships/${type}" Target="${target}"/>`;
  return `<Relationships xmlns="${OFFICE}/package/2006/relationships">${only}</Relationships>`;
}

/** An XLSX file of one sheet, with its text in the cells as Moodle writes it. The text must need no escaping. */
export function workbook(rows: string[][]): Buffer {
  const main = `xmlns="${OFFICE}/spreadsheetml/2006/main" xmlns:r="${OFFICE}/officeDocument/2006/relationships"`;
  const cell = (text: string): string => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
  const data = rows.map((row) => `<row>${row.map(cell).join("")}</row>`).join("");
  return zip({
    "_rels/.rels": relationship("officeDocument", "xl/workbook.xml"),
    "xl/_rels/workbook.xml.rels": relationship("worksheet", "worksheets/sheet1.xml"),
    "xl/workbook.xml": `<workbook ${main}><sheets><sheet name="Class" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    "xl/worksheets/sheet1.xml": `<worksheet ${main}><sheetData>${data}</sheetData></worksheet>`,
  });
}
