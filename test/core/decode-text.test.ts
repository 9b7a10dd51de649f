import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { MAX_CONTENT_BYTES, decodeContent, withoutCodeFence } from '../../src/core/decode-text.js';
import { InputError } from '../../src/core/input-error.js';

const TEXT = 'coração\nd’água\n日本語 😀';
const utf16 = (text) => Buffer.from(text, 'utf16le');

describe('decodeContent', () => {
  it.each([
    ['a string', TEXT],
    ['a string with a BOM', `\ufeff${TEXT}`],
    ['UTF-8', Buffer.from(TEXT)],
    ['UTF-8 with a BOM', Buffer.from(`\ufeff${TEXT}`)],
    ['UTF-16LE', utf16(`\ufeff${TEXT}`)],
    ['UTF-16BE', utf16(`\ufeff${TEXT}`).swap16()],
    ['bytes from another realm', runInNewContext(`Uint8Array.of(${[...Buffer.from(TEXT)]})`)],
  ])('reads %s', (_, input) => {
    expect(decodeContent(input)).toBe(TEXT);
  });

  it('reads Windows-1252, also where it differs from Latin-1', () => {
    expect(decodeContent(Uint8Array.of(0xe7, 0xe3, 0x80, 0x92, 0x9c, 0x96))).toBe('çã€’œ–');
  });

  it.each([
    '<!DOCTYPE html>\n<html><title>Log in</title>',
    '\n  <html lang="en">',
    '<!-- portal -->\n<!doctype html>',
    '<?xml version="1.0"?>\n<!DOCTYPE html PUBLIC "">',
    '<br /><b>Notice</b><form><input name="password"></form>',
  ])('refuses the web page %j', (page) => {
    expect(() => decodeContent(Buffer.from(page))).toThrow(/login page/);
  });

  it.each(['<b>casa</b>\n</script>', '</script>\n<html>', '<script>alert(1)</script>', 'PK\nPDF'])(
    'takes %j as text',
    (text) => {
      expect(decodeContent(text)).toBe(text);
    },
  );

  it.each([
    ['.docx', zipSync({ 'word/document.xml': strToU8('<w:document/>') })],
    ['.xls', Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1, 0)],
    ['.pdf', Buffer.from('%PDF-1.7\n')],
    ['.rtf', Buffer.from('{\\rtf1\\ansi casa}')],
    ['.fods', Buffer.from('<?xml version="1.0"?>\n<office:document xmlns:office="">')],
  ])('says how to save a %s file as text', (_, bytes) => {
    expect(() => decodeContent(bytes)).toThrow(/office document or PDF\. Save it as plain text/);
  });

  it.each([
    ['a picture', Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10, 0x1a, 10, 0, 0)],
    ['UTF-16 without a BOM', utf16('casa')],
    ['terminal colour codes', '\x1b[32mcasa\x1b[0m'],
    ['null', null],
    ['a number', 7],
    ['an array', ['casa']],
    ['wider numbers', Uint16Array.of(97)],
  ])('refuses %s', (_, input) => {
    expect(() => decodeContent(input)).toThrow(/isn’t text/);
  });

  it('takes 8 MB and no more, measuring strings in UTF-8', () => {
    const full = 'é'.repeat(MAX_CONTENT_BYTES / 2);
    expect(decodeContent(full)).toHaveLength(full.length);
    expect(decodeContent(Buffer.from(full))).toHaveLength(full.length);
    expect(() => decodeContent(`${full}a`)).toThrow(/over 8 MB/);
    expect(() => decodeContent(Buffer.from(`${full}a`))).toThrow(/over 8 MB/);
  });

  it('gives text or its own error for any bytes', () => {
    fc.assert(
      fc.property(fc.uint8Array(), (bytes) => {
        try {
          return typeof decodeContent(bytes) === 'string';
        } catch (error) {
          return error instanceof InputError && error.code === 'bad-content';
        }
      }),
    );
  });
});

describe('withoutCodeFence', () => {
  it.each([
    ['a\nb', 'a\nb'],
    ['Here:\n```json\n[]\n```\nEnjoy!', '\n\n[]\n\n'],
    ['~~~\r\na\r\n~~~', '\r\na\r\n'],
    ['```\na', '\na'],
    ['a\n```', 'a\n'],
  ])('keeps the content and line numbers of %j', (text, expected) => {
    expect(withoutCodeFence(text)).toBe(expected);
  });
});
