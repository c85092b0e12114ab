import { checkerOf, type Checker, type Source } from './checker';

/** The first message is the dictionary. Each later one is answered with a list of words, in order. */
export type Request = { source: Source } | { check: string[] } | { suggest: string };

let checker: Promise<Checker>;

addEventListener('message', ({ data }: MessageEvent<Request>) => {
  if ('source' in data) checker = checkerOf(data.source);
  else
    checker
      .then(({ isRight, suggest }) =>
        postMessage('check' in data ? data.check.filter((word) => !isRight(word)) : suggest(data.suggest)),
      )
      .catch(() => postMessage(null));
});
