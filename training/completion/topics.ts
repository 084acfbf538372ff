/**
 * Material for generated inquiries. In a question, `@` is the topic and `[...]` is what a follow-up may leave out.
 * A question without brackets needs its topic, as a name or as "it".
 */
export interface Field {
  /** What any of its topics can be called. */
  readonly nouns: string;
  readonly topics: string;
  readonly questions: string;
}

export const FIELDS: readonly Field[] = [
  {
    nouns: 'disease|condition|illness',
    topics: `gout|shingles|sleep apnea|kidney stones|Parkinson's disease|anemia|tinnitus|eczema|whooping cough|scurvy|glaucoma|food poisoning|plantar fasciitis|malaria`,
    questions: `What are the early symptoms[ of @]?|Is there a cure[ for @]?|Any home remedies[ for @]?|Who is most at risk[ of @]?|What foods should I avoid[ with @]?|How long does recovery[ from @] take?|Which tests are used[ for @]?|Does exercise help[ with @]?|What drugs are prescribed[ for @]?|Is surgery an option[ for @]?|What is the survival rate[ of @]?|Are there long-term complications[ of @]?|How is @ diagnosed?|Can children get @?|When should I see a doctor[ about @]?|What is the role of genetics[ in @]?`,
  },
  {
    nouns: 'drug|supplement',
    topics: `ibuprofen|creatine|vitamin D|metformin|fish oil|green tea|magnesium|valerian root|aspirin|turmeric`,
    questions: `Any side effects[ of @]?|What is the usual dose[ of @]?|How much[ of @] is too much?|What are good natural sources[ of @]?|Are there interactions[ of @] with alcohol?|Is there a cheaper alternative[ to @]?|What does the research say[ about @]?|Can I take @ at night?|What are the benefits[ of @] for athletes?|Which brand[ of @] is best?|Do I need a prescription[ for @]?`,
  },
  {
    nouns: 'city|place|region',
    topics: `Lisbon|Tasmania|Kraków|New Orleans|Sri Lanka|Marrakesh|Vancouver|Iceland|Naples|Hanoi|Cape Town|Santa Fe|Edinburgh|Patagonia`,
    questions: `What is there to see[ in @]?|What are the best museums[ in @]?|What is the weather like[ in @] in March?|Are there good beaches[ in @]?|What is the population[ of @]?|Where should I stay[ in @]?|What are some typical dishes[ in @]?|How do I get [to @|there]?|What language do people speak [in @|there]?|Is the nightlife good[ in @]?|What can kids do [in @|there]?|Are there any famous festivals[ in @]?|When was @ founded?|What is the best time to visit[ @]?|How good is public transport[ in @]?|What are some cheap things to do[ in @]?|Do I need a visa[ for @]?|What is [@|the city] known for?|Is it expensive to live [in @|there]?`,
  },
  {
    nouns: 'technology|system|tool',
    topics: `Kubernetes|GraphQL|machine translation|quantum computing|Bluetooth|a relational database|solar power|3D printing|Rust|nuclear fusion|two-factor authentication|a neural network|desalination|a load balancer`,
    questions: `What are the main components[ of @]?|What are typical use cases[ of @]?|Are there security concerns[ with @]?|How does @ work?|Who invented @?|Give me an example[ of @].|What are the alternatives[ to @]?|How do I get started[ with @]?|Which companies are involved[ in @]?|What are the latest developments[ in @]?|Is there a good tutorial[ for @]?|How does the cost[ of @] compare?|What is the impact[ of @] on jobs?|What skills do I need[ for @]?|What can go wrong[ with @]?|How does ~ compare[ to @]?|How is ~ different[ from @]?`,
  },
  {
    nouns: 'event|conflict|period',
    topics: `the Meiji Restoration|the Suez Crisis|the Black Death|the Boer War|Prohibition|the Dust Bowl|the Space Race|the Glorious Revolution|the Irish famine|the Apollo program`,
    questions: `What were the causes[ of @]?|Who were the key figures[ in @]?|How many people died[ in @]?|What was the outcome[ of @]?|How did the public react[ to @]?|How did @ end?|What role did women play[ in @]?|What were the effects[ of @] on trade?|What lessons were learned[ from @]?|Who benefited[ from @]?|How did the government respond[ to @]?|Are there any good books[ about @]?|Why was @ important?|Describe the aftermath[ of @].`,
  },
  {
    nouns: 'theory|concept|movement',
    topics: `stoicism|inflation|behaviorism|cubism|plate tectonics|game theory|federalism|natural selection|a pension fund|permaculture|microfinance|linguistics|a trade union|Buddhism`,
    questions: `What are the key ideas[ of @]?|Who are the leading thinkers[ in @]?|What are common criticisms[ of @]?|What is the evidence[ for @]?|How did @ begin?|What are some modern examples[ of @]?|What are the different schools[ of @]?|Why does @ matter?|What is the relationship[ of @] to politics?|How is ~ related[ to @]?|What are the pros and cons[ of @]?|Explain the basic principles[ of @].|What methods are used[ in @]?`,
  },
  {
    nouns: 'story|work|title',
    topics: `Moby Dick|Casablanca|Middlemarch|Blade Runner|The Wire|Spirited Away|Hamlet|Jane Eyre|Fargo|Dune`,
    questions: `Who is the main character[ of @]?|What is the plot[ of @]?|Is there a sequel[ to @]?|What did critics say[ about @]?|When did @ come out?|What happens at the end[ of @]?|Who wrote [@|the story]?|What are the best scenes[ in @]?|Were there any adaptations[ of @]?|Who is the villain[ in @]?|Where is [@|the story] set?|How were the reviews[ of @]?`,
  },
  {
    nouns: 'species|creature',
    topics: `the snow leopard|the octopus|the honey badger|the barn owl|bamboo|the axolotl|lavender|the sea otter|the monarch butterfly`,
    questions: `What is the average lifespan[ of @]?|What are the main threats[ to @]?|How many species[ of @] are there?|Where does @ live?|What is the natural habitat[ of @]?|Tell me some fun facts[ about @].|Are there any predators[ of @]?|What conservation efforts exist[ for @]?|How big does @ get?`,
  },
  {
    nouns: 'machine|product|device',
    topics: `an espresso machine|a chest freezer|an electric scooter|a sewing machine|a dehumidifier|a road bike|a wood stove|a standing desk|a water softener|a tent`,
    questions: `What is the typical price[ of @]?|What features should I look for[ in @]?|Can you recommend [@|one]?|Where can I rent [@|one]?|How do I clean [@|one]?|Is a used [#|one] any good?|What does a good [#|one] cost?|Which brands[ of @] are reliable?|What size[ of @] do I need?|How long is the warranty[ on @]?|How long does @ last?|What are the running costs[ of @]?|Is installation[ of @] difficult?|Is there a smaller [#|one]?|What are common problems[ with @]?`,
  },
  {
    nouns: 'dish|food',
    topics: `risotto|kimchi|goulash soup|baklava|paella|pad thai|gazpacho|focaccia|ramen`,
    questions: `What are the ingredients[ of @]?|Is there a vegan version[ of @]?|How many calories are there[ in @]?|What wine goes well[ with @]?|Where does @ come from?|Give me a simple recipe[ for @].|What are some regional variations[ of @]?|What equipment do I need[ for @]?|Can I freeze @?`,
  },
];

export const PLACES = 'the UK|Canada|Japan|Europe|the US|Brazil|India|Texas';

/** `$` is a place, which is not the topic. */
export const OPENINGS = `What is @?|Tell me about @.|I'd like to learn about @.|Can you explain @?|What should I know about @?|I'm curious about @.|What is the history of @?|Why is @ so well known?|I read an article about @ today. What are the basics?|How would you describe @?|What is special about @?|Why is @ so common in $?|How did @ come to $?|How is @ seen in $?|My neighbour keeps talking about @.|What do people in $ think of @?|How can you tell if something is @?|What are some interesting facts about @?|Tell me about the origins of @.|What is @ and why does it matter?|I need some advice on @.|What are the different kinds of @?|Is @ worth the trouble?`;

/** Questions that name something, `&`, and still lean on the topic. */
export const SIDE_QUESTIONS = `What is the role of &[ in @]?|Does & help[ with @]?|How does & compare[ to @]?|What are the effects[ of @] on &?|What are the implications[ of @] for &?|How is & different[ from @]?|What are the risks[ of @] in $?|Is & a good alternative[ to @]?|What is the connection[ of @] with &?|What are the benefits[ of @] over &?|What is the situation[ with @] in $?|What type[ of @] contains &?|Which kind[ of @] works with &?|What about the risks[ of @] for children?|How is [@|the K] connected to &?|Is & a factor[ in @]?|Why is & important[ for @]?|What part does & play[ in @]?`;

/** Questions with no noun to speak of. `K` is a general noun for the topic. */
export const BARE_QUESTIONS = `How can I help[ with @]?|What should I consider[ with @]?|Tell me more[ about @].|What else should I know[ about @]?|Which [#|one] is best?|What kind[ of @] should I choose?|Where do I start[ with @]?|What has changed[ in @]?|What happened next[ with @]?|Who was involved[ in @]?|What do experts recommend[ for @]?|What is being done[ about @]?|Can you give me more details[ about @]?|What else is there[ besides @]?|What are some other options[ besides @]?|When did [@|the K] first appear?|Why is [@|this K] so famous?|Tell me how [@|the K] got started.|Is [@|that K] well understood?|Who studied [@|the K]?|What came before [@|this K]?|What was different[ about @]?`;

/** Kinds of thing, which a follow-up calls "one", by their last word alone, or not at all. */
export const KINDS = `sailing boat|camera lens|house plant|hiking boot|coffee grinder|guard dog|board game|savings account|space telescope|fire extinguisher|bread knife|tax form|sea bird|steam engine|volcano|reptile|bridge|desert|opera|cheese|submarine|telescope`;
export const KIND_OPENINGS = `What is a @?|Tell me about @s.|How do @s work?|I'm thinking of getting a @.|What are the main types of @s?|Why do people like @s?|What should I know about @s in $?`;
/** `#` is the kind's last word. */
export const KIND_QUESTIONS = `What is the biggest[ @]?|What is the oldest[ @] in $?|Which[ @] is the safest?|Which[ @] is more common?|What is the most famous[ @]?|Who made the first[ @]?|Where is the smallest[ @]?|What are some well-known [@s|ones]?|Are there cheap [@s|ones]?|How do I pick [a @|one]?|Where can I see [a @|one]?|Is a bigger [@|one] better?|Are there any [other @s|others]?|How long do good [@s|#s] last?|Are older [@s|#s] better?|What are the main brands of [@s|#s]?|How heavy are typical [@s|#s]?|Which [@|one] do you recommend?|What sort[ of @] suits a beginner?`;

/** Things that are only found somewhere in particular. */
export const LOCAL_THINGS = `restaurants|bike routes|night clubs|markets|day trips|galleries|camp sites|bookshops|landmarks|neighbourhoods|cafes|events|viewpoints|playgrounds|wineries|tours|churches|outdoor activities|sports teams|universities`;
export const LOCAL_QUESTIONS = `What are the best &[ in @]?|Are there any &[ in @]?|What are some famous &[ in @]?|Tell me about the &[ in @].|Can you suggest some good &[ in @]?|Which &[ in @] are worth a visit?`;

/** `%` is a noun such as "drawback", and `%s` its plural. */
export const ASPECT_QUESTIONS = `What is the %[ ^ @]?|What are the %s[ ^ @]?|What are the main %s[ ^ @]?|What are some common %s[ ^ @]?|Tell me about the %[ ^ @].|Any %s[ ^ @]?|Are there any %s[ ^ @]?|What was the most important %[ ^ @]?|Can you list the %s[ ^ @]?|What about the %[ ^ @]?|What are some good %s[ ^ @]?|What makes a good %[ ^ @]?|Which %[ ^ @] is the most common?|Why did the %[ ^ @] matter?|How do the %s[ ^ @] differ?|What are other %s[ ^ @]?|I'd like to know the %[ ^ @].|How has the %[ ^ @] changed?|Describe the different %s[ ^ @].|what's the %[ ^ @]`;

/** `&` is a passing noun. */
export const ANSWERS = `@ is often discussed together with &. Many people first meet it through &.|That depends on &. In most cases & matters more than &.|There are several. & is the best known, and & comes next.|Experts disagree about @. A recent survey points to &, while older work stresses &.|Mostly & and &.|Good question! @ has a long history. The first accounts mention & and &. Today the picture is more mixed.|I'm not sure.|According to Dr. Halloran of Leeds University, & plays a large part.`;

/** Questions that bring their own subject, `&`. */
export const NEW_QUESTIONS = `What is &?|What is &?|What exactly is &?|Tell me about &.|How safe is &?|How is & made?|What causes &?|Is & dangerous?|Where can I find &?|How do I get rid of &?|What is & used for?|Why is & so expensive?|How does & affect &?|Can & replace &?|Who discovered &?|How do I store &?|What is the difference between & and &?|Is & better than &?|How much does & weigh?|How long should I boil &?|Write a poem about &.|How do I fix &?|What does & mean?|Should I buy & or &?|When was & invented?`;

export const PASSING_NOUNS = `rainfall|plywood|a thermostat|copper|yeast|a mortgage|insulin|the Danube|glass|a violin|cholesterol|wool|a passport|lightning|rust|an avocado|the moon|concrete|a glacier|caffeine|a carburettor|chess|soap|a password|gravity|olive oil|a parachute|sand|income tax|the printing press|a beehive|leather|mould|a compass|Jupiter|a spreadsheet|vinegar|a turbine|wind power|tap water|a leaking roof|brown rice|air pollution|a credit score|Portuguese|a bar code|dry ice|maple syrup|a black hole|child care|the stock market|the immune system|the Roman calendar|the electoral college`;

export const REACTIONS = `Interesting.|Wow.|Thanks.|Okay.|I see.|That's helpful.|Hmm.|Really?|Good to know.|Cool!`;

export const SMALL_TALK = `Thanks a lot!|Good morning|That makes sense.|Okay, that's all for now.|How are you today?|What can you do?|What time is it?|Tell me a joke.|Never mind.|You've been a great help.|Sorry, wrong window.|Are you a robot?|Let's change the subject.|I have another question.|Can you help me with something else?|What's your name?|Have a nice day.|Yes please.|No thanks.|Sounds good.|What's the date today?|I don't understand.|Who are you?|Please be brief.|One moment.|Can I ask a question?|What's the weather like?|What's new?|Thanks for the information.|Thanks for the tips!`;
