import { servePicturesFrom } from '@shared/pictures';

// What differs from the window for a page that came over plain HTTP.

servePicturesFrom('/pictures');

// It is no secure context, so the browser leaves this out.
crypto.randomUUID = () => {
  const part = (bytes: number): string =>
    Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
      byte.toString(16).padStart(2, '0'),
    ).join('');
  return `${part(4)}-${part(2)}-${part(2)}-${part(2)}-${part(6)}`;
};
