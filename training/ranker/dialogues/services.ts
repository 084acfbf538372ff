/** Shopping, travel, support and everyday advice, by subject. The notation is explained in script.ts. */
export const SERVICES: readonly string[] = [
  `(I am looking for|I need|Do you (sell|have)|I want to buy) {product.a} (for {person.my!}|for the winter|in <colour>|). >> (We have {product.noun} at <price>.|{product.the} (from {company!}|in our spring range|) {product.is} (a good choice|very popular) (with hikers|this season|).|Certainly. What is your budget?)
  (Tell me about|How much {product.is!}|Can I see) {product.the!}? >> ({product.the} cost{product.s} <price> (and come{product.s} with {part.a}|).|{product.it} {product.has} {part.a} and a two-year warranty.)
  Who (makes|sells|repairs) {product.the!}? >> ({product.the} {product.is} (made|sold) by {company!}|{company!} (does|makes {product.them})).
  (Which is better,|Should I get|Compare) {product+product2.the!}? >> (Both are good.|The prices are close.)
  <so>({product.is} {product.it} <quality>|{product.does} {product.it} come in <colour>|how much {product.does} {product.it} (cost|weigh)|what {product.is} {product.it} made of|what is {product.its} (price|size|weight|rating))? >> (<yes>|Yes, {product.it} {product.is}.|<price>, plus the cost of delivery.)
  <so>(I will take|I like|add|order|reserve|can I (return|wash|try|collect)|show me) ({product.them}|{product.them}|{product.that}|{product.one}). >> (<done>|<ok>I put {product.them} in your basket.)
  <so>what (is included|comes in the box)? >> {product.it} come{product.s} with (<count>|) {things.a}. >> (how (long|big|heavy) are {things.they}|are {things.they} <quality>|can I get more of {things.them})? >> <yes>
  <so>(can I (replace|remove|recharge) {part.them}|{part.is} {part.it} (removable|replaceable|included))? >> <yes>
  <so>(how do {product+product2.they} (differ|compare)|are {product+product2.they} the same (size|price)|which of {product+product2.them} is lighter)? >> <yes>
  <so>(where {company.is} {company.they} based|{company.does} {company.they} (ship abroad|offer a warranty|have a shop)|what is {company.their} (website|returns policy)|how do I contact {company.them})? >> <yes>
  <so>(will {person.he} like {product.them}|{person.he} (wears a medium|prefers <colour>)|can you send {product.them} to {person.him})? >> <yes>
  <so>(is ~it <hard> to <deed>|how long does ~it take to (deliver|get a refund))? >> <yes>`,

  `(Where is|I have a question about|I never received|What happened to) {order.my!}? >> ({order.your} (left the warehouse|was approved by {job.the!}|is with the courier) <ago>.|Sorry about ~that. Let me look {order.it} up.|Can you give me the reference number?)
  (I (lost|forgot|cannot access|need to renew)|There is a problem with) {account.my!}. >> (I can help with ~that.|I am sorry to hear ~that. When did you last use {account.it}?|Go to the settings page and follow the link.)
  {device.my!} (keep{device.s} (crashing|cutting out|beeping)|stopped working <ago>|will not (start|charge|connect)). >> ((Check|Try replacing|Have you looked at) {part.the!}.|Have you tried restarting {device.them}?|~It sounds like a fault in {part.the!}. <prose>|How old {device.is} {device.it}?)
  I (get|noticed|keep seeing) {fault.a} (on|in|with) {device.my!}. >> (When did {fault.it} start?|<prose>|{fault.it} is usually harmless.)
  I (spoke|wrote|complained) to ({job.the!}|{company!}|{person!}) <ago>. >> (I see.|Thank you for letting me know.)
  <so>(when will {order.it} (arrive|be processed|ship)|can (I|you) (cancel|track|change|speed up) {order.it}|has {order.it} been (sent|confirmed)|what is {order.its} status|I still need {order.it})? >> (<yes>|{order.it} should be with you <time>.)
  <so>who (has|is handling) {order.it}? >> The (courier|agent|supplier) is {company!}. >> (do you have|what is) {company.their} (number|address)? >> ~It is (555 0163|on the receipt). >> (if {order.it} (does not come|is late) <time>, can I (cancel|return) {order.it}|and when will {order.it} arrive)? >> <yes>
  <so>(how do I (reset|close|renew|update|block|upgrade) {account.it}|when does {account.it} expire|{account.it} is (locked|not working)|can you unlock {account.it})? >> (<yes>|<fact>)
  <so>({device.is} {device.it} (under warranty|worth repairing|safe to use)|I (bought|restarted|dropped|unplugged) {device.them} <ago>|{device.it} still will not (turn on|work)|how do I (reset|fix|update) {device.them}|{device.it} {device.is} <count> years old). >> (<yes>|<prose>)
  <so>(where (do I find|can I buy) {part.them}|I (already|just) (replaced|checked|cleaned) {part.them}|{part.it} look{part.s} (fine|loose|burnt)). >> (<yes>|<fact>)
  <so>(what (causes|is causing) {fault.it}|how do I get rid of {fault.it}|{fault.it} (started|appeared) <ago>|is {fault.it} serious|will {fault.it} go away)? >> <prose>
  <so>({job.he} (said|told me) (to wait|that ~it was too late)|can you (ask|get) {job.him} to call me|{job.he} never got back to me). >> <done>
  <so>({company.they} (promised me a refund|never replied)|what is {company.their} number). >> <done>
  <so>({person.he} (promised me a refund|was very helpful)|can I speak to {person.him} again). >> <done>
  (Thanks,|Great,|OK,) (~that (helps|worked|makes sense|is all|is fine)|~it works now|I appreciate ~it|I get ~it|got ~it|~that is ~it). >> You are welcome.`,

  `(Find|I need|I am looking for|Can you recommend|Is there) {venue.a} (in {city!}|near the station|in the centre of town|with parking|). >> ({venue} is (a good choice|in the north of town|near the river|popular with families)|(How about|I suggest|Try|There is) {venue}(, close to the market| on the main street|)).
  (Find|Book|I need|Is there) {trip.a} (to {city!}|from {city2!} to {city!}) <time>. >> ({trip.the} leaves <time> (from the main terminal|and costs <price>|)|There is {trip.noun} <time> (with {company!}|)).
  I (want|am planning) to (visit|move to) {city!} (with {person.my!}|with {people.my!}|<time>|). >> ({city} is (lovely|busy) in (spring|August). <prose>|Good choice! <prose>)
  {person.my!} (wants to visit|is moving to|just got back from) {city!}. >> (How nice.|{city} is worth the trip. <prose> <prose>)
  <so>((what is|can I have|give me) ({venue.its}|{venue.its}) (address|phone number|postcode|rating)|is {venue.it} (open <time>|expensive|far|any good)|where is {venue.it}|does {venue.it} have (parking|wifi)|(book|call) ({venue.it}|{venue.that}|{venue.one}) (for <when>|))? >> (<yes>|{venue.it} is at 14 Mill Lane.|The number is 555 0142.)
  <so>(what is|can I (have|get)|I need) {venue.staff} (address|phone number|postcode|menu)? >> (Of course. The address is 8 Bridge Road.|The number is 555 0187.)
  <so>(do {venue.owners} (take cards|deliver|serve breakfast|have a table <time>)|when do {venue.owners} (open|close)|are {venue.owners} open <time>)? >> <yes>
  <so>(when does {trip.it} (arrive|leave|land)|is {trip.it} (direct|on time|full)|how long (is {trip.it}|does {trip.it} take)|(book|cancel|I will take) ({trip.it}|{trip.that}|{trip.one}))? >> (<yes>|<done>)
  <so>(is {city.it} (safe|expensive|worth visiting|on the coast)|what is {city.it} (known|famous) for|what is {city.its} (population|climate|currency)|how (big|far) is {city.it})? >> <prose>
  <so>(will {person.he} need (a visa|cash|a car)|where should {person.he} stay|what can {person.he} do there|what should I (tell|pack for) {person.him})? >> <prose>
  <so>(how much is ~it to get in|what does entry cost)? >> {passes.a} (are|cost) <price> for (adults|students|children|members|visitors). >> (can (I|we) (buy|book|order|collect) {passes.them} (online|at the door|in advance)|are {passes.they} refundable)? >> <yes>
  <so>(will {people.they} (need tickets|be bored)|where can I take {people.them})? >> <prose>
  <so>(is ~it <hard> to <deed> (there|)|how long does ~it take to get there|how much does ~it cost to <deed>|does ~it (rain|snow) (much|) there|(will ~it|is ~it going to) <sky> <time>|~it does not matter|I do not mind ~it)? >> <yes>`,

  `(How do I (make|cook|bake)|Give me a recipe for) {dish.a}? >> (<prose>|Mix the ingredients in a bowl and put the tray in the oven. <fact>|Here is an easy method. <essay>)
  (I just (got|adopted)|We have) {pet.a} (from the shelter|at home|). >> (Congratulations!|How sweet. <fact>)
  {pet.my!} (will not eat|keeps scratching the door|has been sick since <when>). >> (I am sorry. <prose>|Has the food changed?)
  (Which|What) {software.noun!} should I use for (testing|charts|my blog|sending email)? >> ((Use|Try|I recommend|Most people pick) (**{software}**|{software}). (<prose>|<essay>|))
  (Recommend|Suggest|Name) {film.a} (for <when>|for {person.my!}|). >> (Try|You might enjoy|I suggest) (**{film}**|{film}|"{film}")( by {star!}|). (<prose>|)
  {person.my!} (just (moved house|had a baby|started a new job)|is (ill|turning forty|angry with me)|sent me {attachment.a}). >> (I see.|How do you feel about ~that?|<prose>)
  (I had lunch with|I ran into|I am waiting for|I work with) {person!} (<ago>|). >> (Sounds good.|How did ~it go?|Noted.)
  {job.the!} (came|rang|wrote) <ago> (about {fault.the!}|and {job.he} left {attachment.a}|). >> (Good to know.|What did {job.he} say?)
  Who (runs|approves|handles|leads) (the payroll|the team|expenses|the night shift)? >> {person!} (does|is in charge of the department|handles the paperwork).
  {person!} (lives|works|shares a flat) with {person2!}(, and {person+person2.they} (get on well|run a shop together)|). >> Noted.
  {person!} (has a (friend|partner) called|is married to|recently met) {person2!}. {person+person2.they} (travel a lot|play chess together|are coming <time>). >> Noted.
  (I share the lab with|Say hello to|The next speaker is|We just hired) {enby!}(, who (uses|goes by) they/them (pronouns|)|, whose pronouns are they/them). >> (Good to know.|I will note ~that in the records.) >> <please>((add|invite) {enby.them} to the (list|rota|channel)|send {enby.them} the forms|update {enby.their} profile). >> <done>
  <so>(can I (freeze|reheat) {dish.them}|how long (should I (cook|bake) {dish.them}|{dish.does} {dish.it} keep)|{dish.is} {dish.it} (healthy|vegan)|what goes with {dish.them})? >> <prose>
  <so>(what (does|should) {pet.it} eat|should I take {pet.him} to the vet|how (often|) do I (walk|train|feed) {pet.him}|what should I (call|name) {pet.him})? >> <prose>
  <so>(is {software.it} (free|fast|open source|maintained)|how do I (install|configure|update) {software.it}|does {software.it} (support|work with|run on) (Windows|Python|my phone)|what is {software.its} licence)? >> <prose>
  <so>(where can I (watch|buy|find) {film.it}|how long is {film.it}|who (directed|wrote|is in) {film.it}|what is {film.it} about|I have (seen|read) ({film.it}|{film.that}|{film.one}))? >> <prose>
  <so>(what should I (get|say to|bring) {person.him}|(when|what) is {person.his} (birthday|extension|email address)|can I (phone|visit|invite) {person.him} <time>|{person.he} never (answered|showed up)|I miss {person.him})? >> <yes>
  <so>(when is {job.he} coming back|{job.he} wanted (a deposit|more time)|should I pay {job.him}|can I trust {job.him})? >> <yes>
  <so>(where did {person+person2.they} meet|invite {person+person2.them} (both|) to dinner)? >> <yes>`,
];
