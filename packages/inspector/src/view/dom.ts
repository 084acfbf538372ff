import type { EntityIndex, Inspection } from '../inspection.js';

type Attributes = Readonly<Record<string, string | number | boolean | undefined | ((event: never) => void)>>;
export type Child = Node | string | false | null | undefined | readonly Child[];

function append(parent: ParentNode, child: Child): void {
  if (Array.isArray(child)) for (const each of child) append(parent, each);
  else if (child) parent.append(child as Node | string);
}

/** Replaces an element's children. Strings only ever become text nodes, so nobody's words can become markup. */
export function fill(parent: Element, ...children: Child[]): void {
  const fragment = document.createDocumentFragment();
  append(fragment, children);
  parent.replaceChildren(fragment);
}

function build<Built extends Element>(element: Built, attributes: Attributes, children: Child[]): Built {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name.slice(2), value as EventListener);
    else if (value !== undefined) element.setAttribute(name, String(value));
  }
  append(element, children);
  return element;
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return build(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return build(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

const HUES = [255, 150, 25, 310, 80, 200, 350, 120, 285, 55];
const palettes = new WeakMap<Inspection['entities'], Map<number, number>>();

/** Entities that recur get the first, most distinct hues. Once given, a hue stays as the conversation grows. */
function hueOf({ entities }: Inspection, entity: number): number {
  const palette = palettes.get(entities) ?? new Map<number, number>();
  if (palette.has(entity)) return palette.get(entity)!;
  for (const wanted of [true, false]) {
    for (const [index, { recurs, speaker }] of entities.entries()) {
      if (recurs !== wanted || speaker || palette.has(index)) continue;
      palette.set(index, HUES[palette.size % HUES.length]! + 13 * Math.floor(palette.size / HUES.length));
    }
  }
  palettes.set(entities, palette);
  return palette.get(entity)!;
}

/** The attributes that give an element its entity's colour: vivid if it recurs, pale if not, grey for a speaker. */
export function coloured(inspection: Inspection, entity: EntityIndex): Attributes {
  if (entity === null) return { 'data-entity': 'none', style: '--c:0' };
  const { speaker, recurs } = inspection.entities[entity]!;
  return {
    'data-entity': entity,
    style: speaker ? '--c:0' : `--c:${recurs ? 1 : 0.4};--h:${hueOf(inspection, entity)}`,
  };
}

/** An entity's name in its colour. */
export function chip(inspection: Inspection, entity: EntityIndex, name?: string | null): HTMLElement {
  const label = name ?? (entity === null ? 'nothing' : inspection.entities[entity]!.label);
  return html('span', { class: 'chip', title: label, ...coloured(inspection, entity) }, html('bdi', {}, label));
}

export function percent(share: number): string {
  return share > 0 && share < 0.005 ? '<1%' : `${Math.round(share * 100)}%`;
}

/** A labelled bar for a share from 0 to 1. */
export function bar(label: Child, share: number, colour: Attributes): HTMLElement {
  return html(
    'li',
    { class: 'bar' },
    html('span', { class: 'label' }, label),
    html('span', { class: 'track', ...colour }, html('span', { style: `width:${(share * 100).toFixed(1)}%` })),
    html('span', { class: 'figure' }, percent(share)),
  );
}

export function empty(message: string): HTMLElement {
  return html('p', { class: 'empty' }, message);
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}
