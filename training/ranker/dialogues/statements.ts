const SUBJECT_CAUSED = `(apologised to|confessed to|annoyed|amazed|bored|frightened|disappointed|lied to|called|impressed|
  surprised|cheated|telephoned|worried|inspired|deceived|begged|asked|needed|visited|wrote to|approached|went to|consulted)`;
const OBJECT_CAUSED = `(thanked|praised|blamed|admired|fired|scolded|punished|trusted|hated|envied|congratulated|criticised|feared|
  respected|hired|sued|rewarded|comforted|helped|pitied|liked|disliked|promoted|arrested|yelled at|laughed at|paid|corrected)`;
const MET = `(met|called|visited|greeted|stopped|spoke to|wrote to|talked with|ran into|worked with|waved at|emailed|found|argued with)`;
const DID = `(had (made a mistake|finished early|done the work|lost the file|been away)|was (late|new|careful|rude|so quick|tired|
  right)|knew the answer|never listened|did (a good job|not turn up)|always (kept calm|forgot things))`;
const WANTED = `((needed|wanted) (help|advice|a second opinion|to leave early|to know the price|a favour)|(did not know|could not
  understand) (what to do|the form)|had a question|was (lost|curious|in a hurry))`;

/** Single statements about two people, where only grammar and the verb's meaning tell who is meant. */
function about(a: string, b: string): string[] {
  return [
    `{${a}!} ${SUBJECT_CAUSED} {${b}!} (because|since|as) {${a}.he} (${DID}|${WANTED}).`,
    `{${a}!} ${OBJECT_CAUSED} {${b}!} (because {${b}.he} ${DID}|(for|because of) {${b}.his} (work|attitude|report|mistake|patience)).`,
    `{${a}!} (gave|sent|lent|offered|bought|handed) {${b}!} {product.a} because {${b}.he} (had asked for one|needed {product.them}|deserved a reward).`,
    `{${a}!} ${MET} {${b}!} because {${a}.he} ${WANTED}.`,
    `{${a}!} ${MET} {${b}!} and (asked|told|thanked|gave|offered|showed|warned|reminded|invited|wished) {${b}.him} (the news|to <chore>|a seat|about the delay|luck).`,
    `{${a}!} ${MET} {${b}!} and (asked (if|whether|when) {${b}.he} could <chore>|(praised|admired|asked about|checked|asked for) {${b}.his} (work|plans|opinion)).`,
    `{${a}!} ${MET} {${b}!}. (Then|Later|) {${a}} (asked|told|thanked|paid) {${b}.him} (to <chore>|again|).`,
    `{${a}!} (asked {${b}!} (if|whether|why|how) {${b}.he} (could <chore>|had left early)|told {${b}!} that {${b}.he} (should|must|had to) <chore>).`,
    `{${a}!} (told|promised|assured|explained to|admitted to) {${b}!} that {${a}.he} (would <chore>|was sorry|had forgotten|${WANTED}).`,
    `{${a}!} (asked|wanted|begged|hired|paid) {${b}!} to (help|advise|call|drive|forgive) {${a}.him}.`,
    `{${a}!} (tested|bought|found|fixed|opened) {product.a}(, and|.) {${a}.he} (liked|kept|cleaned|<hand>) {product.them}. >> (Good.|I see.) >> (Could|Did|Will) {${a}.he} (keep|sell|use) {product.them}?`,
    `(Before|After|When|Although|While) {${a}.later} (left the office|moved abroad|got home|was studying), {${a}} ${MET} {${b}!}.`,
  ];
}

/** One subject, whose moves stand alone. The notation is explained in script.ts. */
export const STATEMENTS: readonly string[] = [
  ...about('job', 'job2'),
  ...about('job', 'job2'),
  ...about('person', 'person2'),
].map((move) => move.replace(/\|\n\s*/g, '|').replace(/\n\s*/g, ' '));
