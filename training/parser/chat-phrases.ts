/** The words and phrases of the chat grammar. Symbols that are not defined here come from the treebanks and lexicons. */
export const CHAT_PHRASES: Record<string, string> = {
  BE1: `3x is/AUX.VBZ; 2x was/AUX.VBD`,
  BE2: `3x are/AUX.VBP; were/AUX.VBD`,
  DO1: `3x does/AUX.VBZ; 4x did/AUX.VBD; can|will|would|should|could/MD`,
  DO2: `4x do/AUX.VBP; 3x did/AUX.VBD; can|will|would|should|could/MD`,
  HAVE1: `has/AUX.VBZ`,
  HAVE2: `have/AUX.VBP`,
  THERE_BE1: `3x is/VBZ; was/VBD`,
  THERE_BE2: `2x are/VBP; were/VBD`,
  POSSESSOR: `6x my|your|his|her|her|its|their|our/PRP$; NAME 's/POS>case; the/DT>det N 's/POS>case`,
  N: `4x NN; 2x THING; call|text|message|reminder|alarm|timer|meeting|song|album|email|order|show|playlist|flight|book/NN`,
  NOM1: `6x N; 2x JJ>amod N; 2x N>compound N; NNP>compound N`,
  NOM2: `4x NNS; JJ>amod NNS; N>compound NNS; calls|texts|messages|reminders|alarms|songs|emails|orders|shows|books/NNS`,
  NAME: `4x FIRST; 3x FIRST SURNAME>flat; 2x SURNAME; NNP; SURNAME>compound NNP; Dr.|Mr.|Mrs.|Aunt|Uncle/NNP>nmod:desc SURNAME`,
  TITLE: `3x NAME; NNP>compound NNP; the|The/DT>det ~NNP>compound NNP; SURNAME 2|3|7|15|360/CD>nummod`,
  KIN: `mom|dad|mother|father|sister|brother|wife|husband|boss|grandma|friend|son|daughter|doctor|dentist|aunt|cousin/NN`,
  PERSON: `5x NAME; 2x my|his|her/PRP$>nmod:poss KIN; mom|dad|grandma|mum/NN; Mom|Dad|Grandma/NNP; FIRST ALSO_NAME>conj
    FIRST; my|your|her/PRP$>nmod:poss KIN FIRST>appos`,
  ALSO_NAME: `and/CC>cc FIRST`,
  WHOM: `5x him|her|her|them/PRP; 4x PERSON`,
  RANK: `first|second|third|last|other|next|previous|same|red|blue|new/JJ; cheaper|bigger|smaller/JJR; cheapest|latest|best/JJS`,
  NP1: `5x the|the|the|this|that/DT>det NOM1; 3x POSSESSOR>nmod:poss NOM1; 3x FOUND1; 4x TITLE; NOM1
    the/DT>det RANK>amod one/NN; the/DT>det RANK>amod N; the/DT>det NOM1 NMOD>nmod
    the/DT>det song|album|film|book|show|band|game|novel/NN TITLE>appos`,
  NP2: `4x the|the|these|those/DT>det NOM2; 2x POSSESSOR>nmod:poss NOM2; 2x FOUND2; 2x NOM2; NAME ALSO_NAME>conj`,
  SUBJECT1: `6x it|it|he|she/PRP; this|that/PRON.DT; 8x NP1; this|that/DT>det one/NN`,
  SUBJECT2: `6x they|they|they|you|we/PRP; these|those/PRON.DT; 7x NP2`,
  NEW1: `a|a|a|any|another/DT>det NOM1`,
  NEW2: `any|any|some/DT>det ~other/JJ>amod NOM2; NOM2`,
  OBJECT: `5x it|it|it|them|him|her/PRP; this|that/PRON.DT; 5x NP1; 2x NP2; 2x NEW1; 2x NEW2; her/PRP$>nmod:poss NOM1`,
  PP: `2x OBL; 3x in|on|with|for|to|at|from|about|after/IN>case OBJECT`,
  ABOUT: `about/IN>case OBJECT`,
  OF: `of/IN>case OBJECT`,
  TO_WHOM: `to/IN>case WHOM`,
  FROM_WHOM: `from|from|with|to|for/IN>case WHOM`,
  FOR_ME: `for/IN>case me|us|her|him|them/PRP`,
  BY: `by/IN>case TITLE`,
  ADVERB: `now|again|too|there|then|first|later|instead|yet|anymore|often|well|together|alone|next/RB`,
  MID_ADVERB: `ever|also|still|really|first|already|only/RB`,
  DAY: `4x today|tomorrow|tomorrow|tonight|yesterday/NN; Monday|Tuesday|Thursday|Saturday/NNP
    this/DT>det morning|evening|week|weekend/NN; next|last/JJ>amod week|year|night/NN`,
  TIME: `at|for/IN>case 3|5|7|10|6:30/CD>nummod pm|am/NN; at/IN>case 4|8|9:15|six/CD; on|for/IN>case Monday|Friday|Sunday/NNP
    in|for/IN>case 5|ten|20|two/CD>nummod minutes|hours|days/NNS; for/IN>case tomorrow|tonight|noon/NN`,
  QUALITY: `3x JJ; 2x ADJP; very|too|so/RB>advmod JJ; more/RBR>advmod JJ; better|cheaper|bigger|older|faster/JJR
    N>obl:unmarked free|safe|friendly|resistant|compatible|ready/JJ
    free|open|available|safe|waterproof|expensive|good|alive|busy|vegan|sunny|married|online|ready|real|popular/JJ`,
  PREDICATE1: `6x QUALITY; NOM1; 2x a/DT>det NOM1; in|on|at|from|near/IN>case NP1; in|on/IN>case stock|sale|color|time|print/NN
    open/JJ>amod source/NN; the/DT>det RANK>amod NOM1`,
  PREDICATE2: `5x QUALITY; NOM2; in|on|at|from|near/IN>case NP1`,
  ACTION: `5x VP; 4x VT OBJECT>obj ~~PP>obl; VI ~PP>obl; VI ADVERB>advmod
    2x have|allow|support|offer|include|need|take|serve|ship|use|play|win|cause|cover|fit|like|release|record|star/VB OBJECT>obj
    work|cost|start|end|last|open|close|matter|hurt|help|fit|run|ship|float|die|live|tour|call|reply|answer|change/VB ~PP>obl`,
  GAP: `3x GAPPED; 2x VT; 2x do|cost|mean|weigh|have|need|say|play|use|eat|want|win|write|study|offer|charge|take|make|hold/VB`,
  WH_NOUN: `what|which/WDT>det ~~other/JJ>amod NOM#; what|which/WDT>det NOM2; which/WDT>det one/NN
    what/WDT>det kind|type|sort/NN OF_KIND>nmod; HOW_MANY>amod NOM2`,
  OF_KIND: `of/IN>case NOM#`,
  HOW_MANY: `how/WRB>advmod many/JJ`,
  WH_THING: `5x what/WP; who/WP; what|who/WP else/RB>advmod; 4x WH_NOUN; how/WRB>advmod much|much|many/JJ`,
  WH_SUBJECT: `4x who|what/WP; what|who/WP else/RB>advmod; 2x WH_NOUN; which/PRON.WDT`,
  WH_ADVERB: `6x when|where|why|how/WRB; how/WRB>advmod long|often|far|well|soon/RB`,
  WH_PP: `in|for|at|on|with|to/IN>case what|which/WDT>det N`,
  NEWS: `3x CLAUSE; I/PRP>nsubj 'm|am/AUX.VBP>cop late|busy|sorry|here|ready|sick/JJ; I|we/PRP>nsubj 'll|will|can/MD>aux ACTION
    I/PRP>nsubj 'm|am/AUX.VBP>aux VBGP; SUBJECT#>nsubj BE#>cop PREDICATE#; I|we|he|she/PRP>nsubj VBDP
    I/PRP>nsubj 'll|will/MD>aux be/AUX.VB>cop late|back|free/JJ`,
  THAT_NEWS: `~that/SCONJ.IN>mark NEWS`,
  IF_CLAUSE: `if|if|whether/SCONJ.IN>mark SUBJECT1>nsubj VBZP; if/SCONJ.IN>mark SUBJECT#>nsubj BE#>cop PREDICATE#
    if/SCONJ.IN>mark he|she|they|it/PRP>nsubj can|will/MD>aux ACTION`,
  WH_CLAUSE: `IF_CLAUSE; WH_TIME>obl:unmarked SUBJECT1>nsubj starts|ends|opens|closes|leaves|arrives/VBZ
    when|where|why|how/WRB>advmod SUBJECT#>nsubj VBDP; what/WP>obj SUBJECT1>nsubj says|wants|costs/VBZ`,
  TO_DO: `to/TO>mark ACTION; to/TO>mark ORDER`,
  AND_ORDER: `and/CC>cc ~~then/RB>advmod ORDER`,
  LEAD: `ok|okay|yes|no|well|hey|oh|yeah|sure|hi|hmm/UH ~,/,>punct; great|cool|perfect|good/JJ ,/,>punct; thanks/NN ,/,>punct`,
  PLEASE: `~,/,>punct please/UH`,
};
