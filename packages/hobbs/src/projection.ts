import type { AnalysedMention, AnalysedSentence, Token } from 'anaphor/core';
import { Constituent, type MentionTree } from './constituent.js';

/** Chains of heads longer than this hang from the top, which keeps the stack and the time small. */
const MOST_LINKS = 32;

/** What a predicate noun's dependent must be to belong to the clause and not to the noun. */
const CLAUSE_LEVEL = /^(nsubj|csubj|expl|obl|advcl|advmod|ccomp|xcomp|parataxis|vocative|discourse|dislocated)/;

/** A clause's S and, once something needs it, its VP. A verb that shares its subject has only the VP. */
class Clause {
  readonly s: Constituent;
  /** The offset of its verb. */
  readonly pivot: number;
  #vp: Constituent | undefined;

  constructor(s: Constituent, pivot: number) {
    this.s = s;
    this.pivot = pivot;
  }

  get vp(): Constituent {
    this.#vp ??= this.s.label === 'VP' ? this.s : new Constituent('VP', this.s);
    return this.#vp;
  }
}

function addPhrase(mention: AnalysedMention, index: number, parent: Constituent): Constituent {
  const phrase = new Constituent('NP', mention.preposition === '' ? parent : new Constituent('PP', parent));
  phrase.mention = index;
  return phrase;
}

/** Hobbs puts a noun's complements under its nominal: "a driver of his truck", but not "a driver in his truck". */
function placeInside(phrase: Constituent, { preposition }: AnalysedMention): Constituent {
  return preposition === 'of' ? new Constituent('NML', phrase) : phrase;
}

/** Builds only the nodes on the way to a mention. Mentions come in text order, so children do too. */
class Projection implements MentionTree {
  readonly top = new Constituent('S');
  readonly phrases: Constituent[] = [];
  readonly #tokens: readonly Token[];
  /** For each token, the offset of the verb of the clause that it heads, or -1. */
  readonly #pivots: number[] = [];
  readonly #hasSubject: boolean[] = [];
  readonly #clauses: (Clause | undefined)[] = [];
  readonly #headed: (Constituent | undefined)[] = [];

  constructor({ tokens, mentions }: AnalysedSentence) {
    this.#tokens = tokens;
    for (let t = 0; t < tokens.length; t++) {
      const { upos, relation, start } = tokens[t]!;
      this.#pivots.push(upos === 'VERB' && relation !== 'amod' && relation !== 'case' ? start : -1);
      this.#hasSubject.push(false);
      this.#clauses.push(undefined);
      this.#headed.push(undefined);
    }
    for (let t = 0; t < tokens.length; t++) {
      const { head, relation, start } = tokens[t]!;
      if (head < 0) continue;
      if (relation === 'cop') this.#pivots[head] = start;
      else if (relation === 'nsubj' || relation === 'nsubj:pass' || relation === 'expl') {
        this.#hasSubject[head] = true;
        if (this.#pivots[head]! < 0) this.#pivots[head] = tokens[head]!.start;
      }
    }
    for (let i = 0; i < mentions.length; i++) {
      const mention = mentions[i]!;
      const phrase = addPhrase(mention, i, this.#parentOf(mention));
      this.phrases.push(phrase);
      if (mention.token !== null) this.#headed[mention.token] = phrase;
    }
  }

  #parentOf(mention: AnalysedMention): Constituent {
    const { token, parent, role } = mention;
    const outer = parent === null ? undefined : this.phrases[parent]!;
    if (outer && (token === null || role === 'conjunct' || role === 'possessor' || role === 'modifier'))
      return placeInside(outer, mention);
    if (token === null) return this.top;
    if (this.#pivots[token]! >= 0 && role !== 'subject') return this.#clause(token, 0).vp;
    const found = this.#container(token, 0);
    return found.isNounPhrase ? placeInside(found, mention) : found;
  }

  /** The node that a token's phrase hangs from. */
  #container(token: number, links: number): Constituent {
    const { head, relation, start } = this.#tokens[token]!;
    if (head < 0 || links > MOST_LINKS) return this.top;
    const noun = this.#headed[head];
    if (this.#pivots[head]! < 0) return noun ?? this.#container(head, links + 1);
    const joinsClause = relation === 'conj' && this.#pivots[token]! >= 0;
    if (noun && !joinsClause && !CLAUSE_LEVEL.test(relation)) return noun;
    const clause = this.#clause(head, links + 1);
    const beside = relation === 'parataxis' || (joinsClause && this.#hasSubject[token]);
    return start < clause.pivot || beside || relation.startsWith('nsubj') ? clause.s : clause.vp;
  }

  #clause(token: number, links: number): Clause {
    this.#clauses[token] ??= new Clause(this.#clauseNode(token, links), this.#pivots[token]!);
    return this.#clauses[token];
  }

  #clauseNode(token: number, links: number): Constituent {
    const { head, relation } = this.#tokens[token]!;
    if (head < 0) return this.top;
    const parent = this.#container(token, links);
    const hasSubject = this.#hasSubject[token];
    if (relation === 'conj' || relation === 'parataxis') return new Constituent(hasSubject ? 'S' : 'VP', parent);
    return new Constituent('S', hasSubject ? new Constituent('SBAR', parent) : parent);
  }
}

/** With no syntax but roles, each `clause` is an S, and later clauses are embedded in the first. */
function treeFromRoles(mentions: readonly AnalysedMention[]): MentionTree {
  const main = new Clause(new Constituent('S'), 0);
  const clauses = new Map<number, Clause>();
  const phrases: Constituent[] = [];
  let clause = main;
  mentions.forEach((mention, index) => {
    if (mention.clause !== null && mention.parent === null) {
      clause =
        clauses.get(mention.clause) ?? (clauses.size === 0 ? main : new Clause(new Constituent('S', main.vp), 0));
      clauses.set(mention.clause, clause);
    }
    const inside = mention.parent === null ? undefined : placeInside(phrases[mention.parent]!, mention);
    phrases.push(
      addPhrase(
        mention,
        index,
        inside ??
          (mention.role === 'subject' ? clause.s : mention.adverbial ? new Constituent('ADVP', clause.s) : clause.vp),
      ),
    );
  });
  return { top: main.s, phrases };
}

/** A constituent tree projected from a sentence's dependencies or, if it has none, from its mentions' roles. */
export function projectTree(sentence: AnalysedSentence): MentionTree {
  return sentence.tokens.length > 0 ? new Projection(sentence) : treeFromRoles(sentence.mentions);
}
