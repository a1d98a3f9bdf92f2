import type { Speed, Project } from '../model/project.js';

export const VERSION = 1;
const SPEEDS: readonly unknown[] = ['original', 'fast', 'flat out'] satisfies Speed[];

/** A work as it is stored. Every version of this record must stay readable. */
export interface ProjectRecord {
  readonly version: typeof VERSION;
  readonly work: Project;
  readonly savedAt: number;
  /** A work that nobody has touched survives a reload, but never goes on the saved projects. */
  readonly isTouched: boolean;
  readonly snapshot: Uint8Array;
}

/** What the saved projects shows of a work. */
export interface Label {
  readonly id: string;
  readonly title: string;
  readonly game?: string;
  readonly savedAt: number;
}

function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === 'object' ? { ...value } : {};
}

function isDraft(value: unknown): boolean {
  const { text, agreed } = fieldsOf(value);
  return typeof text === 'string' && typeof agreed === 'string';
}

function isProject(value: unknown): boolean {
  const { id, title, game = '', draft, speed } = fieldsOf(value);
  const hasNames = [id, title, game].every((name) => typeof name === 'string');
  return hasNames && SPEEDS.includes(speed) && (draft === undefined || isDraft(draft));
}

export function isRecord(value: unknown): value is ProjectRecord {
  const { version, work, savedAt, isTouched, snapshot } = fieldsOf(value);
  return (
    version === VERSION &&
    isProject(work) &&
    Number.isFinite(savedAt) &&
    typeof isTouched === 'boolean' &&
    snapshot instanceof Uint8Array
  );
}

export function isUntouched(value: unknown): value is ProjectRecord {
  return isRecord(value) && !value.isTouched;
}

export function readRecord(value: unknown): ProjectRecord {
  if (isRecord(value)) return value;
  const { version } = fieldsOf(value);
  const isNewer = typeof version === 'number' && version > VERSION;
  throw new Error(isNewer ? 'It was kept by a newer version of this page' : 'It is damaged');
}

/** Even a record that cannot be read has a label, so that its owner can see it and remove it. */
export function labelOf(id: string, value: unknown): Label {
  const { work, savedAt } = fieldsOf(value);
  const { title, game } = fieldsOf(work);
  return {
    id,
    title: typeof title === 'string' ? title : 'Unreadable work',
    game: typeof game === 'string' ? game : undefined,
    savedAt: Number.isFinite(savedAt) ? Number(savedAt) : 0,
  };
}

export function toText(record: ProjectRecord): string {
  const bytes = Array.from(record.snapshot, (byte) => String.fromCharCode(byte)).join('');
  return JSON.stringify({ ...record, snapshot: btoa(bytes) });
}

export function fromText(text: string): ProjectRecord {
  const fields = fieldsOf(JSON.parse(text));
  const snapshot = Uint8Array.from(atob(String(fields.snapshot)), (byte) => byte.charCodeAt(0));
  return readRecord({ ...fields, snapshot });
}
