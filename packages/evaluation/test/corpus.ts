/** CoNLL-U from lines of "form upos xpos head relation misc". Comments and blank lines stay as they are. */
export function conllu(source: string): string {
  let id = 0;
  return source.replace(/^.*$/gm, (line) => {
    if (line === '' || line.startsWith('#')) id = 0;
    if (line === '' || line.startsWith('#') || line.includes('\t')) return line;
    const [form, upos, xpos, head, relation, misc = '_'] = line.split(' ');
    return [++id, form, '_', upos, xpos, '_', head, relation, '_', misc].join('\t');
  });
}

/** Salience takes "She" for Anna, where the annotation has Maria, and gets "her" and "It" as annotated. */
export const CORPUS = conllu(`# newdoc id = harbour
# global.Entity = eid-etype-head-other
Anna PROPN NNP 2 nsubj Entity=(e1-person-1)
sold VERB VBD 0 root
her PRON PRP$ 4 nmod:poss Entity=(e2-object-2(e1-person-1)
boat NOUN NN 2 obj Entity=e2)
to ADP IN 6 case
Maria PROPN NNP 2 obl Entity=(e3-person-1)|SpaceAfter=No
. PUNCT . 2 punct

She PRON PRP 2 nsubj Entity=(e3-person-1)
smiled VERB VBD 0 root SpaceAfter=No
. PUNCT . 2 punct

# speaker = Ben
It PRON PRP 4 nsubj Entity=(e2-object-1)
2-3\tdidn't\t_\t_\t_\t_\t_\t_\t_\t_
did AUX VBD 4 aux
n't PART RB 4 advmod
leak VERB VB 0 root SpaceAfter=No
. PUNCT . 4 punct

# newdoc id = weather
It PRON PRP 2 expl
rained VERB VBD 0 root
`);
