/** Questions of fact, with short and long answers, by subject. The notation is explained in script.ts. */
export const ENQUIRIES: readonly string[] = [
  `(What {topic.is!} {topic}|Tell me about {topic!}|(Explain|Describe) {topic!}|I want to learn about {topic!}|How {topic.does!} {topic} work|Why {topic.is!} {topic} <trait>)? >> <answer>
  (What (are|were) the <aspect> of|Tell me about the <aspect> of|What causes|How do you (treat|make|measure|prevent)|Who (invented|discovered)|What are some (types|examples|kinds) of|What should I know about|Give me some facts about|How can you tell if someone (has|uses)|I would like to know more about|What are the (effects|risks) of using) {topic!}? >> <answer>
  (How {topic.does!} {topic} (affect|help with|change)|What {topic.does!} {topic} do (to|for)|{topic.is!} {topic} (good|bad|used) for) {thing!}? >> <answer>
  <so>(what|how) about {topic!}? >> <answer>
  (What is the difference between|Compare|How are) {topic+topic2!}? >> (<prose>|)
  (Tell me about|What is known about) {topic2!}. >> (<prose>|) >> (And|What about|Now explain) {topic!}? >> (<prose>|) >> (how (are {topic2+topic.they} (different|related|similar)|do {topic2+topic.they} (differ|compare))|what do {topic2+topic.they} have in common)? >> (<prose>|)
  <so>({topic.is} {topic.it} <trait>|how {topic.does} {topic.it} (work|spread|start|form|help)|where {topic.does} {topic.it} come from|(why|how|when|where) {topic.was} {topic.it} (invented|discovered|created|used|made|banned)|how much {topic.does} {topic.it} cost)? >> <answer>
  <so>(what (are|were|is) {topic.its} <aspect>|tell me (more|) about ({topic.its} <aspect>|{topic.them})|describe {topic.its} <aspect>|what about {topic.its} <aspect>)? >> <answer>
  <so>((what causes|who (invented|uses|discovered)|how (do I|can you) (use|get|avoid|make|test for|store)|can I (buy|eat|learn|try|wash|store|paint|grow|share|replace|reuse)|why do people (like|need|study)|what are the alternatives to|what is the evidence for) {topic.them})? >> <answer>
  <so>(how {topic.does} {topic.it} (compare (to|with)|differ from|relate to|affect)|{topic.is} {topic.it} (better than|the same as|related to|used in)|can {topic.it} (cause|replace|lead to)|what is {topic.its} (effect on|role in)) ({thing!}|{things!})? >> <answer>
  <so>who is behind {topic.them}? >> {topic} {topic.was} (built|made|designed|created) by {company!} (in <year>|). >> ((when|why) did {company.they} (release|build|launch|make) {topic.them}|what else {company.does} {company.they} make)? >> <yes>
  (What about|And|Tell me about) {software!}? >> {software} (is|was) (built|based) on {software2!} by {company!}. >> (when did {company.they} (release|start|open) {software.it}|{company.does} {company.they} still (support|use) {software.it})? >> <yes>
  <so>(what (does|do) that involve|tell me more|go on). >> ({topic} (come{topic.s} with|depend{topic.s} on|produce{topic.s}|contain{topic.s}) (<count>|many|small|) {things.a}. (<fact>|)) >> (are {things.they} <trait>|how (big|long|old) are {things.they}|where do {things.they} come from|can I (see|replace|remove) {things.them})? >> <yes>
  <followup> >> <answer>
  <followup> >> <answer>
  (how {topic.does} {topic.it} work|<followup>)? >> <answer> >> (What {topic.is!} {topic}|Tell me about {topic!}|What about {topic!}|Describe {topic!})? >> <answer> >> (<followup>|{topic.is} {topic.it} <trait>|what are {topic.its} <aspect>)? >> <answer>
  (why {topic.is} {topic.it} <trait>|<followup>)? >> <answer> >> (What {topic.is!} {topic}|Tell me about {topic!})? >> (<prose>|) >> (what are the (symptoms|uses|risks|main types)?|<aside>) >> (<prose>|) >> (can {topic.it} (go away|be prevented|change)|what causes {topic.them}|<followup>)? >> <answer>
  <aside> >> (<prose>|) >> (<followup>|what causes {topic.them}|how {topic.does} {topic.it} (work|compare (to|with) {thing!})|{topic.is} {topic.it} <trait>)? >> <answer>
  (what are (common|the main|some) (types|examples|uses|risks|alternatives)|what (problem|purpose|difference) {topic.does} {topic.it} (solve|serve|make)|where does the (name|word|idea) come from|what is the (cost|history|evidence|downside))? >> (<prose>|) >> (how {topic.is} {topic.it} (different from|similar to|related to) {thing!}|why {topic.is} {topic.it} (so|) <trait>|tell me about {topic.its} <aspect>)? >> <answer>
  <so>what (is|are) the (main|best|usual|first|most common) (<aspect>|<noun>)? >> (<prose>|)
  <so>(what {thing2.is!} {thing2} and (how {thing2.is} {thing2.it} used|why {thing2.does} {thing2.it} matter|what are {thing2.its} <aspect>)|tell me about {things!} and {things.their} <aspect>)? >> (<prose>|)
  <so>(are {topic+topic2.they} (related|both <trait>)|which of {topic+topic2.them} is (older|better)|how do {topic+topic2.they} interact)? >> (<prose>|)
  <so>(is ~it (<hard> to <deed>|true that <news>)|how long does ~it take to <deed>|what does ~it mean to <deed>|why is ~it <hard> to <deed>)? >> (<prose>|)
  (~That is|~That sounds|Wow, ~that is|~This is) (interesting|helpful|great|surprising|a lot). (Tell me more|Go on|Why {topic.is} {topic.it} <trait>)? >> <answer>`,

  `(Who (is|was)|Tell me about|What do you know about|What happened to) {star!}? >> <biography>
  (Where was {star!} born|What is {star!} known for|When did {star!} (retire|become famous)|What was {star!}'s <life>)? >> <biography>
  Who (wrote|directed|created|designed|starred in) {film!}? >> ({star!}|{film} was (written|made) by {star!} in <year>|{star!}, a {star.noun} from {city!}, (made|wrote) {film.it}). (<prose>|)
  (Who (are|were)|Tell me about|When did you first hear of) {band!}? >> ({band} (formed|started out) in {city!} in <year>. (<prose>|)|)
  Who (founded|runs|owns) {company!}? >> ({star!} (founded|has led) {company} (in|since) <year>|{star!}). (<prose>|)
  <so>((where|when) (was {star.he} born|did {star.he} (study|die|live|grow up))|did {star.he} (have children|win any awards|marry|go to college|work alone)|what (else|) did {star.he} do (next|after ~that|in <year>|)|is {star.he} still alive)? >> <biography>
  <so>(what (was|about)|tell me about) {star.his} <life>? >> <biography>
  <so>(who (influenced|taught|supported|replaced)|what (did critics say about|happened to|made people notice)) {star.him}? >> <biography>
  (how did {star.he} die|what was {star.his} <life>)? >> <biography> >> (Who (was|is)|Tell me about|What about) {star!}? >> <biography> >> (what (was|is) {star.he} (famous|known) for|where did {star.he} (live|study)|what was {star.his} <life>)? >> <biography>
  <so>who did {star.he} (marry|work with)? >> ({star.short} (married|teamed up with) {star2!} in <year>|{star2!}). >> (how did {star+star2.they} meet|did {star+star2.they} (have children|stay together)|how long were {star+star2.they} together)? >> <yes>
  <so>(what was {star.his} (first|best|last) (work|success)|did {star.he} (write|release) anything)? >> ({star.he} (released|finished) {film!} in <year>|{star.his} {film.noun!} {film} came out in <year>|{film!}). (<fact>|)
  <so>what else did {star.he} (write|make|record)? >> {star.he} (wrote|made|finished) <count> {works.a} (and {film2!}|after {film}|). >> (are {works.they} (any good|still in print|popular)|when did {works.they} come out|where can I find {works.them})? >> <yes>
  <so>(was {film.it} (a success|well received|popular)|when (did {film.it} come out|was {film.it} (made|released))|what (is|was) {film.it} about|did {film.it} win (anything|any awards)|who else worked on {film.it})? >> (<prose>|<yes>|{film.it} (sold well|won a prize) in {city!}.)
  <so>(did {band.they} (tour|split up|win anything|have any hits)|who (was in|managed|left) {band.them}|what was {band.their} (first album|style|biggest hit))? >> (<prose>|<yes>|{band.they} released {film!} in <year>.)
  <so>(what {company.does} {company.they} (make|sell|do)|how (big|old) {company.is} {company.they}|who are {company.their} (rivals|customers))? >> (<prose>|)`,
];

/** Stock answers, which mention the subject or not, and run short or long. */
export const ANSWERS: Readonly<Record<string, string>> = {
  answer: `(||<prose>|<prose> <prose>|{topic} {topic.is} a (kind|form|type) of <noun> (found in the <noun>|that needs <noun>|). (<prose>|)|(**{topic}**|{topic}) (turn{topic.s} <noun> into <noun>|depend{topic.s} on the <noun> of a <noun>). {topic.it} {topic.is} <trait>. (<prose>|<essay>)|Here is an overview. <essay>|(**{topic}**|{topic}) {topic.is} a (blend|system|set) of <noun> and <noun> in which the <noun> grows. People use {topic.them} in place of <noun>. <essay> <essay>\n\n(Let me know if you would like (a|an example|a longer) (guide|list|plan)!|Do you want more detail?|))`,
  biography: `(|<prose>|{star.short} (moved to {city!}|joined the <noun> society|met {star3!}) in <year>. (<prose>|)|{star} was a {star.noun} from {city!}. {star.his} (teacher|friend|rival), {star3!}, (admired|helped|criticised) {star.him}. (<prose>|<essay>)|{star.he} (worked|studied|toured) with {star3!} (in|until) <year>.)`,
};
