// Reads the declarations that tsc wrote to dist/. Their layout is regular: one member a line, four spaces a level.
import { readFileSync } from 'node:fs';

/** A declaration, or a member of one, with its doc comment. */
interface Documented {
  readonly comment: string;
  readonly code: string;
}

/** A public name and its declaration. */
export interface Export extends Documented {
  readonly name: string;
  readonly file: string;
}

const ROOT = new URL('..', import.meta.url);
const DECLARED = /^(?:export )?(?:declare )?(?:abstract )?(?:function|class|const|interface|type) (\w+)/;
const LISTED = /^export (?:type )?(?:\{([^}]*)\}|\*)(?: from '([^']+)')?/;
const ENTRIES = new Map(
  Object.entries<string>(JSON.parse(readFileSync(new URL('package.json', ROOT), 'utf8')).exports)
    .filter(([, file]) => file.endsWith('.js'))
    .map(([path, file]) => [`anaphor${path.slice(1)}`, new URL(file, ROOT)]),
);

/** Splits source into the statements that start at the margin. */
function statements(source: string): Documented[] {
  const pattern = /^(?:\/\*\*((?:(?!\*\/)[\s\S])*)\*\/\n)?([^\s/].*(?:\n[ })\]].*)*)/gm;
  return [...source.matchAll(pattern)].map(([, comment = '', code = '']) => ({
    comment: comment.replace(/\s*\n\s*\*?\s*/g, ' ').trim(),
    code,
  }));
}

function exportsOf(module: URL): Export[] {
  const all = statements(readFileSync(new URL(module.href.replace(/\.js$/, '.d.ts')), 'utf8'));
  const declared = all.flatMap((each) => {
    const name = DECLARED.exec(each.code)?.[1];
    return name ? [{ ...each, name, file: module.href }] : [];
  });
  const listed = all.flatMap(({ code }) => {
    const [statement, names, from] = LISTED.exec(code) ?? [];
    if (!statement) return [];
    const source = from ? exportsOf(ENTRIES.get(from) ?? new URL(from, module)) : declared;
    if (names === undefined) return source;
    return [...names.matchAll(/(?:type )?(\w+)(?: as (\w+))?/g)].map(([, original, name = original!]) => {
      const found = source.find((each) => each.name === original);
      if (!found) throw new Error(`${module.pathname} exports ${original}, but its declaration was not found.`);
      return { ...found, name };
    });
  });
  return [...declared.filter(({ code }) => code.startsWith('export ')), ...listed];
}

/** The exports of each entry point of the built package, in alphabetical order. */
export function publicExports(): Map<string, Export[]> {
  const byName = (a: Export, b: Export): number => a.name.localeCompare(b.name, 'en');
  return new Map([...ENTRIES].map(([entry, module]) => [entry, exportsOf(module).sort(byName)]));
}

function prose(comment: string): string {
  return comment.replace(/\{@link ([^}]+)\}/g, '`$1`');
}

function inline(code: string): string {
  const plain = code
    .replace(/\/\*\*[\s\S]*?\*\/|^export (declare )?|\breadonly (?=\w+\??:)|import\([^)]*\)\./g, '')
    .replace(/\s+/g, ' ')
    .replace(/( \{)?;?$/, '')
    .trim();
  return plain.includes('`') ? `\`\` ${plain} \`\`` : `\`${plain}\``;
}

function section({ name, comment, code }: Export): string {
  const [opening = '', ...rest] = code.split('\n');
  if (!/\b(?:class|interface) .*\{$/.test(opening)) return `### ${name}\n\n${inline(code)}\n\n${prose(comment)}\n`;
  const body = rest.slice(0, -1).map((line) => line.slice(4));
  const members = statements(body.join('\n'))
    .filter((member) => !/^(?:#private|private |static readonly \[)/.test(member.code))
    .map((member) => `- ${inline(member.code)}${member.comment && `: ${prose(member.comment)}`}\n`);
  return `### ${name}\n\n${inline(opening)}\n\n${prose(comment)}\n${members.length > 0 ? '\n' : ''}${members.join('')}`;
}

/** The text of docs/api.md. A name that several entry points export is described under the first. */
export function apiReference(): string {
  const homes = new Map<string, string>();
  const chapters = [...publicExports()].map(([entry, exported]) => {
    const key = ({ file, name }: Export): string => `${file}#${name}`;
    const repeated = exported.filter((each) => homes.has(key(each)));
    const own = exported.filter((each) => !repeated.includes(each));
    for (const each of own) homes.set(key(each), entry);
    const names = repeated.map(({ name }) => `\`${name}\``).join(', ');
    return [
      `## ${entry}\n`,
      ...(names ? [`Also exported here, and described above: ${names}.\n`] : []),
      ...own.map(section),
    ];
  });
  const contents = [...ENTRIES.keys()].map((entry) => `[${entry}](#${entry.replace('/', '')})`).join(' · ');
  const introduction = '`npm run docs:api` writes this page from the doc comments.';
  return [`# API reference\n\n${introduction}\n\n${contents}\n`, ...chapters.flat()].join('\n');
}
