const NAMES = `afghanistan, albania, algeria, america, andorra, angola, argentina, armenia, australia, austria, azerbaijan, bahamas,
  bahrain, bangladesh, barbados, belarus, belgium, belize, benin, bhutan, bolivia, bosnia, botswana, brazil, britain,
  brunei, bulgaria, burkina faso, burundi, cambodia, cameroon, canada, chile, china, colombia, congo, costa rica,
  croatia, cuba, cyprus, czech republic, czechia, denmark, djibouti, dominican republic, ecuador, egypt, el salvador,
  england, eritrea, estonia, eswatini, ethiopia, fiji, finland, france, gabon, gambia, germany, ghana, great britain,
  greece, guatemala, guinea, guyana, haiti, holland, honduras, hungary, iceland, india, indonesia, iran, iraq, ireland,
  israel, italy, ivory coast, jamaica, japan, kazakhstan, kenya, korea, kosovo, kuwait, kyrgyzstan, laos, latvia,
  lebanon, lesotho, liberia, libya, liechtenstein, lithuania, luxembourg, madagascar, malawi, malaysia, maldives, mali,
  malta, mauritania, mauritius, mexico, moldova, monaco, mongolia, montenegro, morocco, mozambique, myanmar, namibia,
  nepal, netherlands, new zealand, nicaragua, niger, nigeria, north korea, north macedonia, norway, oman, pakistan,
  palestine, panama, papua new guinea, paraguay, peru, philippines, poland, portugal, qatar, romania, russia, rwanda,
  samoa, saudi arabia, scotland, senegal, serbia, seychelles, sierra leone, singapore, slovakia, slovenia, somalia,
  south africa, south korea, south sudan, spain, sri lanka, sudan, suriname, sweden, switzerland, syria, taiwan,
  tajikistan, tanzania, thailand, togo, tonga, tunisia, turkey, turkmenistan, u.k., u.s., uganda, uk, ukraine,
  united arab emirates, united kingdom, united states, uruguay, us, usa, uzbekistan, vanuatu, venezuela, vietnam, wales,
  yemen, zambia, zimbabwe`;

/** The lower-case names of countries, but for those that are more often a person's, such as Jordan. */
export const COUNTRIES: ReadonlySet<string> = new Set(NAMES.split(/,\s+/));
