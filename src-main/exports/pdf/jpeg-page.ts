/**
 * A PDF of one page that holds only this JPEG, byte for byte. Typst decodes any JPEG that it is given and keeps its
 * pixels, only to write the JPEG again. A page it copies unread.
 */
export function jpegPage(jpeg: Uint8Array, width: number, height: number, grey: boolean): Buffer {
  const stream = (fields: string, bytes: Uint8Array): (string | Uint8Array)[] => [
    `<<${fields}/Length ${bytes.length}>>\nstream\n`,
    bytes,
    '\nendstream',
  ];
  const objects = [
    ['<</Type/Catalog/Pages 2 0 R>>'],
    ['<</Type/Pages/Kids[3 0 R]/Count 1>>'],
    [
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 ${width} ${height}]`,
      '/Contents 4 0 R/Resources<</XObject<</Picture 5 0 R>>>>>>',
    ],
    stream('', Buffer.from(`${width} 0 0 ${height} 0 0 cm /Picture Do`)),
    stream(
      `/Type/XObject/Subtype/Image/Width ${width}/Height ${height}/BitsPerComponent 8` +
        `/ColorSpace/Device${grey ? 'Gray' : 'RGB'}/Filter/DCTDecode`,
      jpeg,
    ),
  ];
  const parts: Uint8Array[] = [Buffer.from('%PDF-1.4\n')];
  const written = (): number => parts.reduce((sum, { length }) => sum + length, 0);
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [index, object] of objects.entries()) {
    table += `${String(written()).padStart(10, '0')} 00000 n \n`;
    for (const part of [`${index + 1} 0 obj\n`, ...object, '\nendobj\n'])
      parts.push(typeof part === 'string' ? Buffer.from(part) : part);
  }
  const trailer = `trailer\n<</Size ${objects.length + 1}/Root 1 0 R>>\nstartxref\n${written()}\n%%EOF\n`;
  return Buffer.concat([...parts, Buffer.from(table + trailer)]);
}
