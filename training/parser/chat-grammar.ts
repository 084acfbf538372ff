/**
 * Questions, commands and fragments, which the treebanks have too few of.
 *
 * A symbol has rules, apart by line or semicolon, and `3x` makes one thrice as likely. In a rule, the item without a
 * `>relation` is the head and the others hang on it. An item is a symbol or `word|word/TAG`. Each `~` makes it about
 * half as likely to appear. `#` is 1 throughout a singular sentence and 2 throughout a plural one.
 */
export const CHAT_GRAMMAR: Record<string, string> = {
  SENTENCE: `10x QUESTION ?/.>punct; LEAD>discourse QUESTION ?/.>punct; and|but/CC>cc QUESTION ?/.>punct
    6x COMMAND ~./.>punct; LEAD>discourse COMMAND ~./.>punct; 2x REQUEST ?/.>punct; 2x FRAGMENT; 2x STATEMENT ./.>punct`,
  QUESTION: `5x YES_NO; 6x WH_QUESTION`,
  YES_NO: `8x DO#>aux SUBJECT#>nsubj ~~~MID_ADVERB>advmod ACTION
    7x BE#>cop SUBJECT#>nsubj ~~~MID_ADVERB>advmod PREDICATE# ~~~ADVERB>advmod
    2x BE#>aux SUBJECT#>nsubj ~~~MID_ADVERB>advmod VBGP
    2x BE#>aux:pass SUBJECT#>nsubj:pass ~~~MID_ADVERB>advmod PASSIVE
    HAVE#>aux SUBJECT#>nsubj ~~MID_ADVERB>advmod VBNP
    2x THERE_BE# there/EX>expl NEW#>nsubj ~~PP>obl
    can|could|should/MD>aux I|we/PRP>nsubj ACTION
    DO#>aux n't/PART.RB>advmod SUBJECT#>nsubj ACTION`,
  WH_QUESTION: `8x WH_THING>obj DO#>aux SUBJECT#>nsubj GAP ~~PP>obl
    7x WH_ADVERB>advmod DO#>aux SUBJECT#>nsubj ~~~MID_ADVERB>advmod ACTION
    WH_ADVERB>advmod do/AUX.VBP>aux I/PRP>nsubj ACTION
    WH_PP>obl DO#>aux SUBJECT#>nsubj ACTION
    WH_TIME>obl:unmarked DO#>aux SUBJECT#>nsubj ACTION
    WH_THING>obl DO#>aux SUBJECT#>nsubj VI with|for|to|about|in|from|on|like/IN>obl
    6x what|what|what|who/WP BE#>cop NP#>nsubj
    2x what/WP BE#>cop ASPECT>nsubj; what|who/WP 's/AUX.VBZ>cop NP1>nsubj; what|who/WP BE#>cop SUBJECT#>nsubj
    what/WP BE#>cop SUBJECT#>nsubj about|like|like|for/IN>case
    2x where|when|how/WRB BE#>cop SUBJECT#>nsubj
    3x HOW_QUALITY BE#>cop SUBJECT#>nsubj
    WH_TRAIT BE#>cop SUBJECT#>nsubj
    2x WH_ADVERB>advmod BE#>aux:pass SUBJECT#>nsubj:pass PASSIVE
    why|when|how/WRB>advmod BE#>cop SUBJECT#>nsubj PREDICATE#
    WH_THING>obj BE#>aux SUBJECT#>nsubj doing|wearing|holding|playing|saying|eating|using|making|selling/VBG
    what/WP>obl BE#>aux:pass SUBJECT#>nsubj:pass known|used|made|named|based/VBN for|of|on/IN>obl
    3x WH_SUBJECT>nsubj VBDP; WH_SUBJECT>nsubj VBZP; WH_SUBJECT>nsubj BE1>cop QUALITY
    WH_SUBJECT>nsubj:pass BE#>aux:pass PASSIVE; who/WP>nsubj is/AUX.VBZ>aux calling|coming|texting/VBG ~me/PRP>obj
    who/WP>nsubj called|texted|messaged|emailed|wrote|directed|sang|sent|founded/VBD OBJECT>obj ~~DAY>obl:unmarked`,
  ASPECT: `the/DT>det NOM# OF>nmod; its|his|her|their/PRP$>nmod:poss NOM#`,
  WH_TIME: `what/WDT>det year|time|day/NN`,
  WH_TRAIT: `what/WDT>det color|size|time|kind|type|year|brand/NN`,
  HOW_QUALITY: `2x how/WRB>advmod old|big|long|much|tall|heavy|far|good|expensive|large/JJ; how/WRB>advmod JJ`,
  COMMAND: `6x ORDER; please/UH>discourse ORDER; ORDER PLEASE>discourse; ORDER AND_ORDER>conj
    now|then|just|also|actually/RB>advmod ORDER`,
  ORDER: `4x CONTACT WHOM>obj ~~~back|again|now/RB>advmod ~~~TIME>obl ~~~DAY>obl:unmarked
    2x CONTACT her|her|him|them/PRP>obj DAY>obl:unmarked; CONTACT her/PRP>obj ADVERB>advmod
    text|message|email/VB WHOM>obj ~back/RB>advmod SAYING>advcl
    3x text|message|tell|tell|email|remind/VB WHOM>iobj THAT_NEWS>ccomp
    ask/VB WHOM>iobj WH_CLAUSE>ccomp; let/VB WHOM>obj KNOW>xcomp
    2x remind|tell|ask/VB ME_OR_WHOM>iobj TO_DO>xcomp ~~TIME>obl
    7x HANDLE OBJECT>obj ~~~FOR_ME>obl ~~~TIME>obl ~~~ADVERB>advmod
    2x HANDLE it|it|them/PRP>obj; 2x VP; VT OBJECT>obj ~PP>obl
    2x set|create|add|schedule|make|start|book|send|place/VB A_TASK>obj ~TIME>obl ~~DAY>obl:unmarked
    answer|decline|reject|end|ignore|accept|mute|hold|return|drop|transfer|record/VB THE_CALL>obj
    2x play|play|queue|stream|shuffle/VB WORK>obj ~~~ADVERB>advmod
    2x send|give|show|text|email|get|buy|read|find|book|order/VB ME_OR_WHOM>iobj GIFT>obj
    2x send|forward|add|move|give|text|email/VB OBJECT>obj TO_WHOM>obl
    tell/VB me/PRP>iobj ~more/JJR>obj ABOUT>obl; reply|respond|talk|write/VB TO_WHOM>obl
    turn|pick|look|set|switch|hang|put|shut/VB it|them|her|him/PRP>obj up|off|on|down/RP>compound:prt
    turn|pick|look|set|pull|switch/VB up|off|on|down/RP>compound:prt NP#>obj
    make/VB it/PRP>obj NEW1>xcomp
    make|keep|mark/VB OBJECT>obj QUALITY>xcomp; do/AUX.VBP>aux n't|not/PART.RB>advmod HANDLE OBJECT>obj`,
  CONTACT: `call|call|call|text|text|message|message|email|phone|ring|dial|contact|ping|invite|block|facetime|answer/VB`,
  HANDLE: `book|play|cancel|delete|order|open|close|read|send|show|find|add|remove|save|share|skip|pause|stop|start|check/VB
    reserve|schedule|snooze|mute|repeat|update|change|buy|install|download|print|ship|track|return|rate|review|list/VB
    compare|describe|explain|summarize|translate|fix|run|test|copy|edit|rename|forward|archive|resume|search|name|set/VB`,
  ME_OR_WHOM: `me/PRP; WHOM`,
  KNOW: `know/VB THAT_NEWS>ccomp`,
  SAYING: `saying/VBG THAT_NEWS>ccomp`,
  GIFT: `2x NEW1; NP1; NP2; A_TASK`,
  A_TASK: `a/DT>det ~~new/JJ>amod reminder|timer|meeting|call|message|text|note|table|reservation/NN; an/DT>det alarm|email/NN`,
  THE_CALL: `the|that|this/DT>det ~~incoming|last|current/JJ>amod call/NN ~~FROM_WHOM>nmod; POSSESSOR>nmod:poss call/NN`,
  WORK: `2x TITLE BY>nmod; TITLE; some/DT>det NOM1; the/DT>det RANK>amod song|album|episode/NN ~BY>nmod`,
  REQUEST: `can|could|would|will/MD>aux you/PRP>nsubj ~~please/UH>discourse ORDER
    can|could/MD>aux you/PRP>nsubj tell/VB me/PRP>iobj WH_CLAUSE>ccomp
    did/AUX.VBD>aux SUBJECT#>nsubj CONTACT WHOM>obj ~DAY>obl:unmarked; do/AUX.VBP>aux you/PRP>nsubj know/VB WH_CLAUSE>ccomp`,
  FRAGMENT: `2x what/WP ABOUT>nmod ?/.>punct; how/WRB ABOUT>obl ?/.>punct; and/CC>cc NP# ?/.>punct; 2x NP# ~PLEASE>discourse; NEW# ~NMOD>nmod ?/.>punct
    ~and/CC>cc PP ?/.>punct; the/DT>det RANK>amod one/NN ~PLEASE>discourse; LEAD>discourse NP#`,
  STATEMENT: `2x I|we/PRP>nsubj want|need/VBP TO_DO>xcomp; I/PRP>nsubj 'd|would/MD>aux like/VB TO_DO>xcomp
    2x I|we/PRP>nsubj like|love|want|need|have|prefer/VBP OBJECT>obj
    2x SUBJECT#>nsubj called|texted|messaged|emailed|met|saw|thanked|helped|invited/VBD WHOM>obj ~~DAY>obl:unmarked
    SUBJECT#>nsubj gave|sent|showed|offered|bought/VBD her|her|him|them/PRP>iobj GIFT>obj
    SUBJECT#>nsubj told|reminded|texted/VBD WHOM>iobj THAT_NEWS>ccomp
    2x NAME>nsubj VBZP; NAME>nsubj VBDP; ~LEAD>discourse SUBJECT#>nsubj BE#>cop PREDICATE#
    SUBJECT1>nsubj costs|weighs|ships|features|offers|supports|needs|stars|fits|runs|plays|calls/VBZ NEW#>obj
    calling|texting|messaging|playing|sending|booking/VBG OBJECT>obj ~now/RB>advmod
    you/PRP>nsubj have/VBP A_TASK>obj FROM_WHOM>obl`,
};
