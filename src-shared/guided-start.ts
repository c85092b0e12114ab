/**
 * Four questions that start an improvised adventure. Each answer is written under its card. The book knows them in
 * saved campaigns by their words, so those must stay as they are.
 */
export const GUIDED_START = [
  {
    question: 'What kind of story is this?',
    card: 'The story',
    prompt:
      'A journey, a feud, a haunting? Say what the card suggests. Upright is Day, and reversed is Night.',
  },
  {
    question: 'Where does it happen?',
    card: 'The place',
    prompt: 'Give the place a name and one thing you can see or smell.',
  },
  {
    question: 'What is hidden here?',
    card: 'The secret',
    prompt: 'A secret is enough. You need not know the whole truth yet.',
  },
  {
    question: 'Where do we begin?',
    card: 'The beginning',
    prompt: 'Who is here, and what has just happened?',
  },
];
