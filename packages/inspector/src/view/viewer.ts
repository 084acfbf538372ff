import type { InspectedMention, Inspection } from '../inspection.js';
import { type Child, counted, fill, html } from './dom.js';
import { centeringTable, priorBars } from './model-panels.js';
import { salienceChart } from './salience-chart.js';
import { Transcript } from './transcript.js';
import { isDisputed } from './turn-view.js';
import { whyPanel } from './why-panel.js';

type Wanted = (mention: InspectedMention) => boolean;

const pointsBack: Wanted = ({ why }) => why !== undefined;

function card(id: string, title: string, subtitle: string, ...body: Child[]): HTMLElement {
  const heading = html('h2', { id: `${id}-title` }, title, html('small', {}, subtitle));
  return html('section', { class: 'card', id, 'aria-labelledby': `${id}-title` }, heading, body);
}

function button(label: string, title: string, onclick: () => void): HTMLElement {
  return html('button', { type: 'button', title, 'aria-label': title, onclick }, label);
}

function toggleTheme(): void {
  const { dataset } = document.documentElement;
  const dark = dataset.theme ? dataset.theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  dataset.theme = dark ? 'light' : 'dark';
}

/** The whole view of one conversation at a time. The inspector and the playground add their own controls to it. */
export class Viewer {
  readonly #transcript = new Transcript();
  readonly #slider = html('input', { type: 'range', min: 0, 'aria-label': 'Turn' });
  readonly #position = html('span', { class: 'position' });
  readonly #totals = html('span', { class: 'totals' });
  readonly #why = html('div', { class: 'body' });
  readonly #salience = html('div', { class: 'body' });
  readonly #centering = html('div', { class: 'body', tabindex: 0 });
  readonly #priors = html('div', { class: 'body' });
  readonly #spotlight = html('style');
  #inspection!: Inspection;
  #turn = 0;
  #mention: number | undefined;

  /** Takes over the document's body. */
  constructor(kind: string, extras: { readonly header?: Child; readonly composer?: Child }) {
    const title = html('h1', {}, 'anaphor', html('small', {}, kind));
    const theme = button('◐', 'Switch between light and dark', toggleTheme);
    const controls = html(
      'nav',
      { 'aria-label': 'Turns' },
      button('‹', 'Previous turn (←)', () => this.#select(this.#turn - 1)),
      button('›', 'Next turn (→)', () => this.#select(this.#turn + 1)),
      this.#slider,
      this.#position,
      button('Next pronoun', 'Next pronoun (N, or P for the previous)', () => this.#seek(pointsBack, 1)),
      button('Next disagreement', 'Next disagreement (D)', () => this.#seek(isDisputed, 1)),
    );
    const main = html(
      'main',
      {},
      card('transcript', 'Transcript', 'coloured by entity', this.#transcript.element, extras.composer),
      card('why', 'Why', 'the selected pronoun', this.#why),
      html(
        'div',
        { class: 'models' },
        card('salience', 'Salience', 'by turn; a dot is a mention', this.#salience),
        card('centering', 'Centering', 'sentence by sentence', this.#centering),
        card('priors', 'RSA priors', 'what a listener expects next', this.#priors),
      ),
    );
    fill(document.body, html('header', {}, title, this.#totals, extras.header, theme), controls, main, this.#spotlight);

    this.#slider.addEventListener('input', () => this.#select(this.#slider.valueAsNumber));
    this.#transcript.element.addEventListener('click', ({ target }) => this.#pick(target as HTMLElement));
    document.addEventListener('pointerover', ({ target }) => this.#light(target as Element));
    document.addEventListener('keydown', (event) => this.#press(event));
  }

  /** Shows a conversation at a turn. The default is the first with a pronoun. */
  show(inspection: Inspection, turn?: number): void {
    const { turns } = inspection;
    this.#inspection = inspection;
    const references = turns.flatMap(({ mentions }) => mentions.filter(pointsBack));
    const totals = [counted(turns.length, 'turn'), counted(references.length, 'reference')];
    fill(this.#totals, [...totals, counted(references.filter(isDisputed).length, 'disagreement')].join(' · '));
    this.#slider.max = String(Math.max(0, turns.length - 1));
    this.#transcript.show(inspection);
    this.#select(turn ?? turns.findIndex(({ mentions }) => mentions.some(pointsBack)));
  }

  #select(wanted: number, mention?: number): void {
    const inspection = this.#inspection;
    const index = Math.max(0, Math.min(wanted, inspection.turns.length - 1));
    const turn = inspection.turns[index];
    this.#turn = index;
    this.#mention = mention ?? turn?.mentions.findIndex(pointsBack);
    this.#slider.value = String(index);
    this.#slider.style.setProperty('--done', `${(100 * index) / Math.max(1, inspection.turns.length - 1)}%`);
    fill(this.#position, turn && ['turn ', html('b', {}, `${index}`)]);
    fill(this.#why, whyPanel(inspection, turn, turn?.mentions[this.#mention ?? -1]));
    fill(this.#salience, salienceChart(inspection, index));
    fill(this.#centering, centeringTable(inspection, index));
    fill(this.#priors, priorBars(inspection, index));
    this.#transcript.select(index, this.#mention);
    this.#centering.scrollTop = this.#centering.scrollHeight;
  }

  /** Goes to the next or previous mention of a kind, round the ends. */
  #seek(wanted: Wanted, direction: 1 | -1): void {
    const { turns } = this.#inspection;
    for (let moved = 0; moved <= turns.length && turns.length > 0; moved++) {
      const turn = (this.#turn + direction * moved + turns.length) % turns.length;
      const ahead = (each: InspectedMention, i: number): boolean =>
        wanted(each) && (moved > 0 || (i - (this.#mention ?? -1)) * direction > 0);
      const mention = turns[turn]!.mentions[direction > 0 ? 'findIndex' : 'findLastIndex'](ahead);
      if (mention < 0) continue;
      this.#select(turn, mention);
      return;
    }
  }

  #pick(target: HTMLElement): void {
    const turn = target.closest<HTMLElement>('[data-turn]')?.dataset.turn;
    const mention = target.closest<HTMLElement>('[data-mention]')?.dataset.mention;
    if (turn !== undefined) this.#select(Number(turn), mention === undefined ? undefined : Number(mention));
  }

  /** Lights up an entity wherever it appears. */
  #light(target: Element): void {
    const entity = Number(target.closest('[data-entity]')?.getAttribute('data-entity') ?? 'none');
    const rule = Number.isNaN(entity) ? '' : `[data-entity="${entity}"]{--lit:1}`;
    if (rule !== this.#spotlight.textContent) fill(this.#spotlight, rule);
  }

  #press(event: KeyboardEvent): void {
    const target = event.target as HTMLElement;
    if (event.ctrlKey || event.metaKey || event.altKey || target.matches('textarea, select')) return;
    const pick = target.matches('.anaphor') ? () => this.#pick(target) : undefined;
    const actions = new Map<string, (() => void) | undefined>([
      ['arrowleft', () => this.#select(this.#turn - 1)],
      ['arrowright', () => this.#select(this.#turn + 1)],
      ['home', () => this.#select(0)],
      ['end', () => this.#select(Number.POSITIVE_INFINITY)],
      ['n', () => this.#seek(pointsBack, 1)],
      ['p', () => this.#seek(pointsBack, -1)],
      ['d', () => this.#seek(isDisputed, event.shiftKey ? -1 : 1)],
      ['enter', pick],
      [' ', pick],
    ]);
    const action = actions.get(event.key.toLowerCase());
    if (action) event.preventDefault();
    action?.();
  }
}
