import path from 'node:path';
import { ROOT } from './project.mjs';

const DATA_DIR = '--data-dir';
const ARCHIVE = /^[^-].*\.wheelhouse$/is;
/** Chromium's switches that a player may need. Any other is more likely a slip, which the command line reports. */
const SWITCH =
  /^--(no-sandbox|disable-gpu|(ozone-platform|force-device-scale-factor|user-data-dir|remote-debugging-port)=.+)$/s;

/**
 * Where the command was typed. npm moves to the project's root and leaves the old place in INIT_CWD. Anywhere
 * else that variable is left over from some outer npm command.
 */
export function userDirectory(cwd = process.cwd(), env = process.env) {
  return (path.relative(cwd, ROOT) === '' && env.INIT_CWD) || cwd;
}

/**
 * Whether `wheelhouse` was asked for the window, and not for a command.
 * @param {string[]} args
 */
export function opensApp(args) {
  const [first, second, third] = args.filter(
    (arg, index) => args[index - 1] === DATA_DIR || !(ARCHIVE.test(arg) || SWITCH.test(arg)),
  );
  if (first === undefined) return true;
  if (second === undefined) return first.startsWith(`${DATA_DIR}=`);
  return third === undefined && first === DATA_DIR && !second.startsWith('-');
}

/**
 * For an app that cannot be started in the user's directory.
 * @param {string[]} args
 * @param {string} directory
 */
export function withAbsoluteDataDir(args, directory) {
  return args.map((arg, index) => {
    if (args[index - 1] === DATA_DIR) return path.resolve(directory, arg);
    if (!arg.startsWith(`${DATA_DIR}=`)) return arg;
    return `${DATA_DIR}=${path.resolve(directory, arg.slice(DATA_DIR.length + 1))}`;
  });
}
