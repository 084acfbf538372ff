import { createConversation } from 'anaphor';
import { describe, expect, it } from 'vitest';

// Model-written examples of what users ask for, run with the default settings. Turns alternate, from the user.
function last(...turns) {
  const chat = createConversation();
  return turns.map((text, turn) => chat.say({ speaker: turn % 2 ? 'assistant' : 'user', text })).at(-1);
}
const nameOf = (result, word) => result.mentions.find(({ text }) => text.toLowerCase() === word).name;

const LONG_ANSWER = `A **rain barrel** collects water from a roof. Gardeners save money in dry months.

## Setting up

- **Stand:** raise the tank on bricks, so that a bucket fits under the tap.
- **Diverter:** cut the downpipe and fit the connector with two screws.
- **Lid:** a fine mesh keeps leaves and mosquitoes out.

The gutter needs a sweep every autumn. Algae can grow in sunlight, so a dark plastic is best. Some councils offer a discount.
A hose and a small pump help in a large garden. Ask if you want a shopping list!`;

const REFERENTS = {
  'a plain follow-up': [
    [['Where is the kayak?', 'The kayak is in the shed.', 'Is it heavy?'], 'it', 'the kayak'],
    [['What is a geyser?', 'A geyser shoots hot water out of the ground.', 'How does it form?'], 'it', 'the geyser'],
    [['Tell me about otters.', 'Otters live along rivers and coasts.', 'What do they eat?'], 'they', 'otters'],
  ],
  'a command': [
    [['Switch on the porch light.', 'Done.', 'Now turn it off.'], 'it', 'the porch light'],
    [['Who is ringing?', 'You have a call from Wendell.', 'Decline it.'], 'it', 'the call'],
    [['Who is ringing?', 'You have a call from Wendell.', 'Tell him I am busy.'], 'him', 'Wendell'],
  ],
  'something new in the answer': [
    [['Is the tent in stock?', 'Yes. It comes with twelve pegs.', 'How long are they?'], 'they', 'pegs'],
    [['Who painted the mural?', 'Lucia Ferrante painted the mural.', 'Where was she born?'], 'she', 'Lucia Ferrante'],
  ],
  'every kind of they': [
    [['Water the basil and the mint.', 'Done.', 'Move them indoors.'], 'them', 'the basil and the mint'],
    [['Gustav works with Annika. They share an office.'], 'they', 'Gustav and Annika'],
    [['My tutor is Sky, who uses they/them.', 'Noted.', 'Send them the essay.'], 'them', 'Sky'],
    [
      ['Who insures the van?', 'The van is insured by Norland Mutual Ltd.', 'Do they cover theft?'],
      'they',
      'Norland Mutual',
    ],
  ],
  'a demonstrative': [
    [['I need a room.', 'The attic room is free.', 'Fine, reserve that one.'], 'that one', 'attic room'],
  ],
  'a list': [
    [
      ['Name some trails.', '- Fox Ridge\n- Mill Loop\n- Crow Pass', 'How long is the last one?'],
      'the last one',
      'Crow Pass',
    ],
  ],
  'one of a pair': [
    [
      ['Compare Vimeo and Dailymotion.', 'Both host films.', 'Does the former support subtitles?'],
      'the former',
      'Vimeo',
    ],
  ],
  cataphora: [[['After he retired, Bruno took up fishing.'], 'he', 'Bruno']],
  'a change of topic': [
    [
      [
        'What is a comet?',
        'A comet is a ball of ice.',
        'What is a quasar?',
        'A quasar is a bright galactic core.',
        'How big is it?',
      ],
      'it',
      'quasar',
    ],
  ],
  'a person named long ago': [
    [
      [
        'My uncle Desmond is visiting.',
        'Nice.',
        'Is the museum open?',
        'The museum opens at ten.',
        'And the zoo?',
        'The zoo opens at nine. Tickets are cheap.',
        'Can he get a discount?',
      ],
      'he',
      'Desmond',
    ],
  ],
  'an unknown name': [
    [['Oyelaran asked for the slides.', 'Shall I share the folder?', 'Yes, and thank him.'], 'him', 'Oyelaran'],
  ],
  'careless typing': [
    [['just got a msg from carla', 'Okay.', 'whats her address'], 'her', 'arla'],
    [['i ordered a lamp 💡', 'Good choice!', '🙏 when does it ship'], 'it', 'lamp'],
  ],
  'code and links': [
    [
      [
        'How do I resize images?',
        'Try [Pixelwise](https://example.com/p).\n\n```sh\nconvert the file\n```',
        'Is it free?',
      ],
      'it',
      'Pixelwise',
    ],
  ],
  'a long answer': [[['What is a rain barrel?', LONG_ANSWER, 'Can I paint it?'], 'it', 'rain barrel']],
};

describe('the default resolver', () => {
  describe.each(Object.entries(REFERENTS))('%s', (_, cases) => {
    it.each(cases)('%j', (turns, word, name) => {
      expect(nameOf(last(...turns), word)).toContain(name);
    });
  });

  it.each([
    'Is it wise to bring cash?',
    'Will it rain tomorrow?',
    'Is it sunny today?',
    'What time is it?',
    'It turns out that I am away then.',
    'How long does it take to get there?',
  ])('takes "it" for nothing in %j', (text) => {
    const result = last('Tell me about the night market.', 'The night market opens on Fridays.', text);
    expect(nameOf(result, 'it')).toBeNull();
    expect(result.edits.filter(({ reason }) => reason === 'reference')).toEqual([]);
  });

  it.each(['nurse', 'engineer', 'secretary', 'mechanic'])('gives the %s no gender', (job) => {
    const [he, she] = ['he', 'she'].map((pronoun) =>
      last(`The ${job} thanked the courier because ${pronoun} had waited.`).mentions.at(-1),
    );
    expect(he.entity).not.toBeNull();
    expect([he.entity, he.probability]).toEqual([she.entity, she.probability]);
  });

  it.each(['Assistant', 'bot', 'gpt'])('treats the speaker %j as the assistant', (name) => {
    const [usual, renamed] = ['assistant', name].map((speaker) => {
      const chat = createConversation();
      chat.say('Tell me about the night market.');
      const { rewrite } = chat.say({ speaker, text: 'What is the question?' });
      return [rewrite, chat.say('I heard it sells noodles.').mentions[1].probability];
    });
    expect(renamed).toEqual(usual);
  });

  it('leaves the words alone below the threshold, and says between what', () => {
    const chat = createConversation({ threshold: 0.95 });
    chat.say('Greta met Paula at the station.');
    const result = chat.say('Where does she live?');
    expect(result).toMatchObject({ rewrite: 'Where does she live?', ambiguous: true });
    expect(result.ambiguities[0].candidates.map(({ name }) => name).sort()).toEqual(['Greta', 'Paula']);
  });

  it('explains itself by the cues that weighed most, and by what was ruled out', () => {
    const [{ resolver, entity, candidates, names }] = last(
      'My sister bought a piano.',
      'Lovely.',
      'Can she play?',
    ).explain();
    expect(resolver).toBe('auto');
    expect(candidates[0].entity).toBe(entity);
    expect(Object.keys(candidates[0].evidence)).toHaveLength(5);
    expect(candidates[names.indexOf('the piano')].excluded).toBe('gender');
    expect(candidates.reduce((sum, { score = 0 }) => sum + score, 0)).toBeCloseTo(1, 2);
  });
});
