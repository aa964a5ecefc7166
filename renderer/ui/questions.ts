import { create } from 'zustand';

export interface Choice<Value> {
  label: string;
  value: Value;
  look?: 'primary' | 'danger';
}

export interface Question {
  title: string;
  message: string;
  choices: Choice<string>[];
  /** Listed under the message. */
  details: string[];
  answer(value: string | undefined): void;
}

export const useQuestion = create<{ question?: Question }>(() => ({}));

/** Asks a question in a dialog. Cancel is added to the choices, and gives undefined. */
export function ask<const Value extends string>(
  title: string,
  message: string,
  choices: Choice<Value>[],
  details: string[] = [],
): Promise<Value | undefined> {
  useQuestion.getState().question?.answer(undefined);
  return new Promise((resolve) => {
    const answer = (value: string | undefined) => {
      useQuestion.setState({ question: undefined });
      resolve(value as Value | undefined);
    };
    useQuestion.setState({ question: { title, message, choices, details, answer } });
  });
}
