import { readTable } from './sources.js';

// The public list also genders occupations (midwife, butler, soprano, dean), so only words whose very form says
// "man" or "woman" are taken from it. Kinship and rank are listed here.
const MASCULINE_FORM =
  /(?<!hu|sha|ger|ro|otto|brah|drago|fresh|lay|lowerclass)man$|(boy|father|brother|husband|nephew|uncle)(-in-law)?$/;
const FEMININE_FORM = /(woman|girl|lady|mother|sister|daughter|niece|aunt|maid|ess|trix)(-in-law)?$/;
const MASCULINE = `man boy guy lad bloke chap dude gentleman gent male father dad daddy papa pa grandpa granddad grandad
  stepdad son grandson stepson godson son-in-law bro hubby boyfriend fiancé fiance groom bridegroom widower bachelor king
  prince duke earl baron lord emperor sultan tsar czar sir mister monk friar abbot pope patriarch fellow`;
const FEMININE = `woman girl gal lass lady female mom mum mommy mummy mama mamma mam ma grandma granny gran nana stepmom stepmum
  grandmother auntie aunty sis wife ex-wife housewife fiancée fiancee bride widow spinster queen princess dame madam
  madame miss nun heroine matriarch maiden damsel ballerina chairwoman policewoman saleswoman congresswoman`;

/** The nouns whose meaning includes a gender. */
export function readGenderedNouns(data: string): Map<string, 'masculine' | 'feminine'> {
  const genders = new Map<string, 'masculine' | 'feminine'>();
  for (const [word = '', gender] of readTable(data, 'gendered-words')) {
    if (word.includes('_') || word === 'maid') continue;
    if (gender === 'f' && FEMININE_FORM.test(word)) genders.set(word, 'feminine');
    if (gender === 'm' && MASCULINE_FORM.test(word)) genders.set(word, 'masculine');
  }
  for (const word of MASCULINE.split(/\s+/)) genders.set(word, 'masculine');
  for (const word of FEMININE.split(/\s+/)) genders.set(word, 'feminine');
  return genders;
}
