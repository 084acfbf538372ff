import type { Inspection } from '../inspection.js';
import { html } from './dom.js';
import { Viewer } from './viewer.js';

const inspections: Inspection[] = JSON.parse(document.getElementById('data')!.textContent!);
const picker = html(
  'select',
  { 'aria-label': 'Conversation', onchange: () => viewer.show(inspections[picker.selectedIndex]!) },
  inspections.map(({ conversation }) => html('option', {}, conversation)),
);
const viewer = new Viewer('inspector', { header: inspections.length > 1 && picker });
viewer.show(inspections[0] ?? { conversation: '', entities: [], turns: [], notes: [] });
