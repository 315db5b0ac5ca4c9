/** A live page of the 17-fief NES game in spring 1561, laid out as chapter 10 says. The player is Oda, who holds Owari and Mikawa. */
export function nesPage() {
  const [oda, mikawa] = [16, 7];
  const page = Buffer.alloc(8192);
  page.fill(255, 0x0e7f, 0x0e7f + 50).fill(255, 0x1fd5, 0x1fdd);
  for (let i = 0; i < 17; i++) {
    const owner = i === mikawa ? oda : i;
    page[0x0cf7 + i] = owner === oda ? 5 : 0;
    page[0x0d2d + i] = 20;
    page[0x0da2 + i] = owner === i ? 1 : 0;
    page[0x0e15 + i] = owner;
    page[0x0f1b + i] = i;
    putWords(page, 0x1001 + 26 * i, [60, 0, 60, 90, 60, 60, 90, 90, 60, 90, 60, 60, 1700]);
    page.set([30, 100, 100, 100, 130, 100], 0x152f + 7 * i);
    page.fill(20, 0x16a9 + 5 * i, 0x16a9 + 5 * i + 5);
  }
  page[0x1fd5] = oda;
  putWords(page, 0x0d5f, [0, 1, 1]);
  putWords(page, 0x0d9d, [17, 1561]);
  putWords(page, 0x0e09, [7, 10, 20, 20, 30, 20]);
  return page;
}

export function putWords(page, at, words) {
  for (const [n, word] of words.entries()) page.writeInt16LE(word, at + 2 * n);
}
