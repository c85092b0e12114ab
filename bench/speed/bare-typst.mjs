// bare-typst.mjs WORDS ASSETS OUT: the paragraphs in a JSON file, in the book's face and column, and nothing else.
import { readFileSync, writeFileSync } from 'node:fs';
import { NodeCompiler } from '@myriaddreamin/typst-ts-node-compiler';

const [words = '', assets = '', out = ''] = process.argv.slice(2);
const mainFileContent = `#set page(width: 6in, height: 9in, margin: (inside: 54pt, outside: 119pt, y: 64pt))
#set text(font: "EB Garamond", size: 11pt)
#for words in json(bytes(sys.inputs.words)) { par(words) }`;
const compiler = NodeCompiler.create({ fontArgs: [{ fontPaths: [assets] }] });
writeFileSync(out, compiler.pdf({ mainFileContent, inputs: { words: readFileSync(words, 'utf8') } }));
