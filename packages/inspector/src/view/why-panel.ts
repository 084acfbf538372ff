import type { InspectedCandidate, InspectedMention, InspectedTurn, Inspection, Opinion } from '../inspection.js';
import { bar, type Child, chip, coloured, empty, fill, html, percent } from './dom.js';

function candidateView(inspection: Inspection, candidate: InspectedCandidate): HTMLElement {
  const { entity, name, excluded, score, evidence } = candidate;
  const facts = Object.entries(evidence).map(([key, value]) => html('li', {}, `${key} `, html('b', {}, `${value}`)));
  return html(
    'li',
    { class: excluded ? 'candidate excluded' : 'candidate' },
    chip(inspection, entity, name),
    html('span', { class: 'figure' }, excluded ? `ruled out: ${excluded}` : `${score ?? ''}`),
    !excluded && facts.length > 0 && html('ul', { class: 'evidence' }, facts),
  );
}

function reasonsView(inspection: Inspection, { resolver, summary, candidates, omitted }: Opinion): Child {
  const rows = candidates.map((candidate) => candidateView(inspection, candidate));
  return [
    html('h3', {}, `How ${resolver} reasons`),
    html('p', { class: 'summary' }, summary),
    html('ol', {}, rows),
    omitted > 0 && html('p', { class: 'summary' }, `and ${omitted} more`),
  ];
}

/** A row for each resolver. Choosing one shows its reasons. */
function opinionsView(inspection: Inspection, opinions: readonly Opinion[]): Child {
  const reasons = html('div', { class: 'reasons' });
  function choose(chosen: number): void {
    for (const [i, row] of rows.entries()) row.setAttribute('aria-pressed', String(i === chosen));
    fill(reasons, reasonsView(inspection, opinions[chosen]!));
  }
  const rows = opinions.map(({ resolver, entity, name, probability, agrees }, i) =>
    html(
      'button',
      { class: agrees ? 'opinion' : 'opinion differs', type: 'button', onclick: () => choose(i) },
      html('span', { class: 'resolver' }, resolver),
      html('span', { class: 'label' }, chip(inspection, entity, name)),
      html('span', { class: 'stance' }, agrees ? 'agrees' : 'differs'),
      html('span', { class: 'figure' }, percent(probability)),
    ),
  );
  choose(0);
  const differing = opinions.filter(({ agrees }) => !agrees).length;
  const tally = differing === 0 ? 'all agree' : `${differing} of ${opinions.length} differ${differing > 1 ? '' : 's'}`;
  return [html('h3', {}, 'Resolvers', html('small', {}, tally)), html('div', { class: 'opinions' }, rows), reasons];
}

/** What a pronoun was taken to mean, what else it might have meant, and what each resolver says. */
export function whyPanel(inspection: Inspection, turn?: InspectedTurn, mention?: InspectedMention): Child {
  if (!turn || !mention?.why) return empty('No pronoun in this turn. Click one in the transcript, or press N.');
  const { ambiguous, alternatives, opinions } = mention.why;
  const words = turn.text.slice(mention.start, mention.end);
  return [
    html(
      'p',
      { class: 'verdict' },
      html('q', {}, words),
      html('span', { class: 'means' }, ambiguous ? 'may mean' : 'means'),
      chip(inspection, mention.entity, mention.name),
    ),
    ambiguous && html('p', { class: 'warning' }, 'No referent is likely enough, so the rewrite leaves it alone.'),
    html('h3', {}, 'Candidates', html('small', { title: turn.model }, 'as logged')),
    html(
      'ul',
      {},
      [mention, ...alternatives].map(({ entity, name, probability }) =>
        bar(chip(inspection, entity, name), probability, coloured(inspection, entity)),
      ),
    ),
    opinions.length > 0
      ? opinionsView(inspection, opinions)
      : empty('This was linked by its words or its place in a list, so the resolvers had no say.'),
  ];
}
