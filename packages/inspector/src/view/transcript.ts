import type { Inspection } from '../inspection.js';
import { type Child, empty, fill, html } from './dom.js';
import { turnView } from './turn-view.js';

const TURNS_A_PAGE = 16;
const USUAL_TURN_HEIGHT = 76;

/** The list of turns. It holds in the document only the pages of turns that are in sight or selected. */
export class Transcript {
  readonly element: HTMLElement = html('div', { class: 'transcript', tabindex: -1 });
  readonly #watcher = new IntersectionObserver((entries) => this.#notice(entries), {
    root: this.element,
    rootMargin: '600px',
  });
  #inspection!: Inspection;
  #notes = new Map<number, string[]>();
  #selected: HTMLElement | undefined;

  show(inspection: Inspection): void {
    this.#inspection = inspection;
    this.#notes = new Map();
    for (const { before, text } of inspection.notes) {
      if (!this.#notes.has(before)) this.#notes.set(before, []);
      this.#notes.get(before)!.push(text);
    }
    const { length } = inspection.turns;
    const pages = Array.from({ length: Math.ceil(length / TURNS_A_PAGE) }, (_, page) => {
      const height = USUAL_TURN_HEIGHT * Math.min(TURNS_A_PAGE, length - page * TURNS_A_PAGE);
      return html('div', { 'data-page': page, style: `height:${height}px` });
    });
    this.#watcher.disconnect();
    fill(this.element, pages, this.#notesBefore(length), length === 0 && empty('Nothing has been said yet.'));
    for (const page of pages) this.#watcher.observe(page);
  }

  /** Marks a turn and one of its mentions, and brings them into sight. */
  select(turn: number, mention: number | undefined): void {
    const hadFocus = this.element.contains(document.activeElement);
    this.#mark(false, undefined);
    const page = this.element.querySelector<HTMLElement>(`[data-page="${Math.floor(turn / TURNS_A_PAGE)}"]`);
    if (!page) return;
    // With its neighbours drawn too, nothing in sight changes height after the scroll.
    for (const each of [page.previousElementSibling, page, page.nextElementSibling]) this.#draw(each as HTMLElement);
    this.#selected = page.querySelector<HTMLElement>(`[data-turn="${turn}"]`)!;
    const marked = this.#mark(true, mention);
    if (hadFocus) (marked ?? this.element).focus({ preventScroll: true });
    const fits = this.#selected.offsetHeight < this.element.clientHeight;
    const { top, bottom } = (fits ? this.#selected : (marked ?? this.#selected)).getBoundingClientRect();
    const frame = this.element.getBoundingClientRect();
    if (top >= frame.top && bottom <= frame.bottom) return;
    this.element.scrollTop += top - frame.top - Math.max(0, (frame.height - (bottom - top)) / 2);
  }

  /** Only the selected turn's pronouns are tab stops. */
  #mark(selected: boolean, mention: number | undefined): HTMLElement | undefined {
    this.#selected?.setAttribute('aria-current', String(selected));
    let marked: HTMLElement | undefined;
    for (const each of this.#selected?.querySelectorAll<HTMLElement>('.anaphor') ?? []) {
      if (each.dataset.mention === String(mention)) marked = each;
      each.tabIndex = selected ? 0 : -1;
      each.setAttribute('aria-pressed', String(each === marked));
    }
    return marked;
  }

  #notesBefore(turn: number): Child {
    return this.#notes.get(turn)?.map((text) => html('p', { class: 'note' }, text));
  }

  #draw(page: HTMLElement | null): void {
    if (page?.dataset.page === undefined || page.firstChild) return;
    const first = Number(page.dataset.page) * TURNS_A_PAGE;
    const turns = this.#inspection.turns.slice(first, first + TURNS_A_PAGE);
    fill(
      page,
      turns.map((_, i) => [this.#notesBefore(first + i), turnView(this.#inspection, first + i)]),
    );
    page.style.height = '';
    // Watching it anew reports where it is, so a page drawn out of sight is cleared again.
    this.#watcher.unobserve(page);
    this.#watcher.observe(page);
  }

  #notice(entries: IntersectionObserverEntry[]): void {
    for (const { target, isIntersecting, boundingClientRect } of entries) {
      const page = target as HTMLElement;
      if (isIntersecting) this.#draw(page);
      else if (page.firstChild && !page.contains(this.#selected ?? null)) {
        page.style.height = `${boundingClientRect.height}px`;
        page.replaceChildren();
      }
    }
  }
}
