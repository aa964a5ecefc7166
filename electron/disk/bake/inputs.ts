/** All that a bake asks of the disk. Its work can be reused for as long as the same questions get the same answers. */

import { createHash } from 'node:crypto';
import { UserError } from '../../../shared/base/errors.ts';
import type { ArtFiles } from '../../../shared/import/formats/art.ts';

export type Question = { [Verb in keyof ArtFiles]: [Verb, ...Parameters<ArtFiles[Verb]>] }[keyof ArtFiles];

/** `answer` stands for the content of a value. A file's times play no part in it. */
export type Reply = { answer: string; value?: unknown; refusal?: string };

export type Reading = [Question, answer: string];

export interface Inputs {
  ask(question: Question): Promise<Reply>;
  /** Whether each question still gets its answer. */
  areCurrent(readings: readonly Reading[]): Promise<boolean>;
}

export function digestOf(...parts: (Uint8Array | string)[]): string {
  return parts.reduce((hash, part) => hash.update(part), createHash('sha256')).digest('hex');
}

export async function replyTo([verb, ...details]: Question, files: ArtFiles): Promise<Reply> {
  try {
    const value = await (files[verb] as (...details: unknown[]) => Promise<unknown>)(...details);
    return { value, answer: digestOf(value instanceof Uint8Array ? value : JSON.stringify([value])) };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { refusal: error.message, answer: error.message };
  }
}

/** `recall` gives the answer to a question, by its key, if that is known without asking. */
export function createInputs(
  ask: (question: Question, key: string) => Promise<Reply>,
  recall: (key: string) => Promise<string | undefined> | string | undefined,
): Inputs {
  return {
    ask: (question) => ask(question, JSON.stringify(question)),
    async areCurrent(readings) {
      // They are asked in order, since finding a file is what allows it to be read.
      for (const [question, answer] of readings) {
        const key = JSON.stringify(question);
        if (((await recall(key)) ?? (await ask(question, key)).answer) !== answer) return false;
      }
      return true;
    },
  };
}

/** For one bake. Old answers are checked through `files` too, so a file that may not be read is never current. */
export function inputsFrom(files: ArtFiles): Inputs {
  const answers = new Map<string, string>();
  async function ask(question: Question, key: string): Promise<Reply> {
    const reply = await replyTo(question, files);
    answers.set(key, reply.answer);
    return reply;
  }
  return createInputs(ask, (key) => answers.get(key));
}

/** Files that add to `readings` whatever is asked of them. */
export function filesOf(inputs: Inputs, readings: Reading[] = []): ArtFiles {
  async function ask<Value>(...question: Question): Promise<Value> {
    const { answer, value, refusal } = await inputs.ask(question);
    readings.push([question, answer]);
    if (refusal) throw new UserError(refusal);
    return value as Value;
  }
  return {
    read: (path) => ask('read', path),
    siblings: (path) => ask('siblings', path),
    find: (...wanted) => ask('find', ...wanted),
  };
}
