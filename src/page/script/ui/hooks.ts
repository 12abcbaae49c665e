// Hooks that tie a component to the core's workers, or to stored settings.

import { useEffect, useRef, useState } from "preact/hooks";
import { think, wasStopped } from "../core/client";
import type { AnswerOf, FieldsOf, RequestName } from "../core/requests";
import { item, write } from "../state/items";
import { messageOf } from "../text";

function hasSameValues(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== "object" || typeof other !== "object" || !one || !other) return false;
  const [ones, others] = [Object.values(one), Object.values(other)];
  return ones.length === others.length && ones.every((each, at) => hasSameValues(each, others[at]));
}

export interface Thought<Answer> {
  answer?: Answer;
  failure?: string;
  /** It is false while the answer is still that of earlier fields. */
  isFresh: boolean;
}

/** Asks a worker again whenever the fields change, after `pause` milliseconds. */
export function useThought<Name extends RequestName>(
  name: Name,
  fields: FieldsOf<Name> | undefined,
  pause = 0,
): Thought<AnswerOf<Name>> {
  const asked = useRef(fields);
  if (!hasSameValues(asked.current, fields)) asked.current = fields;
  const { current } = asked;
  const [last, setLast] = useState<{ about?: object; answer?: AnswerOf<Name>; failure?: string }>(
    {},
  );
  useEffect(() => {
    if (!current) return setLast({});
    const stopper = new AbortController();
    const timer = setTimeout(() => {
      think(name, current, stopper.signal).then(
        (answer) => setLast({ about: current, answer }),
        (error) => wasStopped(error) || setLast({ about: current, failure: messageOf(error) }),
      );
    }, pause);
    return () => {
      clearTimeout(timer);
      stopper.abort();
    };
  }, [name, current, pause]);
  return { answer: last.answer, failure: last.failure, isFresh: last.about === current };
}

/** A value of a form that outlasts a reload. Setting it to null brings back `usual`. */
export function useSetting(name: string, usual = ""): [string, (value: string | null) => void] {
  return [item(`setting:${name}`) ?? usual, (value) => write({ [`setting:${name}`]: value })];
}
