/** Commands to a personal assistant, by subject. The notation is explained in script.ts. */
export const ERRANDS: readonly string[] = [
  `(Who is calling|Who's that|Who is on the line|Is someone ringing)? >> (You have {call.a} from {person!}|{person!} is calling (you|)|There is {call.a} coming in from {person!}|{person!} is on the line).
  >> (Incoming {call.noun!} from {person!}|{person!} is (calling|trying to reach you)). (Do you want to answer|Shall I pick up|)?
  (Did I miss any calls|Did anyone ring <ago>|Any missed calls|Who rang <ago>)? >> (You missed {call.a} from {person!}|{person!} (called|rang) <ago>|Yes, {person!} (called twice|tried your mobile)).
  (Who called|Who phoned) <ago>? >> (You had calls from|Just|) {person+person2!}.
  <please>(call|phone|ring|dial|video call) {person!} (<time>|on speaker|at work|for me|). >> (<ok>calling {person.short} (now|)|{person.short} is not answering|The line is busy|(Home or mobile|Which number)?).
  <please>(start|set up|make) {call.a} (with|to) ({person+person2!}|{people.my!}). >> (<ok>starting {call.the}.|<done>)
  (Is|Was) ~that {person!} (calling|on the phone)? >> (Yes.|No, the caller is {person2!}. >> (Tell|Text) {person2.him} <news>. >> <done>)
  (Has|Did) {person!} (called|been in touch|phone) (today|this week|)? >> (Yes, {person.he} called <ago>|No, nothing from {person.him}|Yes, you missed {person.his} call|Not today).
  <so><please>(answer|take|accept|decline|reject|ignore|end|mute|record|pick up) ({call.it}|{call.it}|{call.that}|{call.one}). >> (<ok>({call.the} is (connected|over)|done).|<done>)
  <so><please>(put {call.it} on (hold|speaker)|send {call.it} to voicemail|pick {call.it} up|switch {call.it} to (video|audio)|let {call.it} ring). >> <done>
  <so>(decline|ignore|reject|end) ({call.it}|{call.the}) and (tell|text|message) {person.him} (that|) <news>. >> (<ok>I (told|texted) {person.him}.|<done>)
  <so>(when was {call.it}|how long (was {call.it}|did {call.it} last)|what time did {call.it} come in)? >> (<ago>|<count> minutes).
  <so><please>(call|ring|phone) {person.him} (back|again|now|later|<time>|on {person.his} mobile|). >> (<ok>calling {person.him} (now|back|).|<ok>calling {person.short}.|<done>)
  <so><please>(block {person.him}|add {person.him} to my (contacts|favourites)|put {person.him} (through|on hold)|save {person.his} number|try {person.his} (office|cell|other number)). >> <done>
  <so>(did {person.he} leave (a message|a number)|when did {person.he} (call|last ring)|what did {person.he} want|how many times did {person.he} call|what is {person.his} (number|address))? >> <yes>
  <so><please>add {person2!} to ({call.the}|{call.it}). >> (<ok>adding {person2.him} (now|to {call.the}).|I could not reach {person2.him}.)
  <so><please>(call|text|message|invite|ring) {person+person2.them} (both|back|<time>|). >> (<ok>(calling|contacting) {person+person2.them}.|<done>)
  <so>(tell|let) {people.them} (know|) <news>. >> <done>
  <so>remind me to (call|ring|text) {person.him} (back|) <time>. >> <ok>I (set|made) {reminder.a} (to call {person.him}|for <when>).`,

  `<please>(send|write) {message.a} to {person!}. >> (What (should|would you like) {message.it} (to|) say|What (do you want|would you like) to (tell|say to|send) {person.him}|What is {message.the})?
  <please>(text|message|email|tell) {person!} (that|and say|) <news>. >> (<ok>I sent {message.a} to {person.him}.|Your {message.noun!} is ready. Shall I send {message.it}?|<done>)
  <please>(text|message|email) {person!} and (tell {person.him} <news>|ask {person.him} to <chore>|ask if {person.he} can <chore>|let {person.him} know <news>). >> <done>
  <please>(text|message|write to) ({person+person2!} and tell {person+person2.them}|{people.my!} and tell {people.them}) <news>. >> <done>
  (Do I have any (new|) (messages|mail)|Anything new|Check my inbox)? >> (You have|There is|Yes,) {message.a} from {person!} (about {meeting.the!}|<ago>|).
  (Do I have|Are there|Did I get) any {messages.a} (today|from {person!}|)? >> (Yes, <count>|You have <count> {messages.noun}|Yes, you do).
  (Did|Has) {person!} (reply|write back|text me|send anything|get back to me) (yet|<ago>|)? >> (Yes, {person.he} sent {message.a} <ago>|{person.he} sent you {attachment.a}|No, {person.he} did not).
  Who (wrote|texted) (to me|) <ago>? >> {person!} sent (you|) {message.a}(, and {person2!} sent {attachment.a}|).
  <please>(find|open|show me) {attachment.the!} (from|that I got from) {person!}. >> (Here {attachment.it} is.|I found {attachment.it}.|<done>)
  <so><please>(read|play|delete|open|send|resend|save|archive|repeat|cancel) ({message.it}|{message.it}|{message.that}|{message.one}) (again|now|for me|please|). >> (<done>|{message.it} says <news>.)
  <so>(what does {message.it} say|when (was {message.it} sent|did {message.it} arrive)|who is {message.it} from|did {message.it} (go through|get delivered)|mark {message.it} as (read|urgent))? >> <yes>
  (Any|Check for) (word|news|mail) from {people.my!}? >> There is nothing new. >> (Was there anything|Did I get any calls|Were there any messages) from ({people.them}) <ago>? >> <yes>
  (Has|Did) {person.my!}'s {job.noun!} (reply|call|get back to me)? >> Yes, {job.he} (did|sent {message.a}|called <ago>).
  <so>(decline the call|never mind|okay)(, but| and) send {person.him} {message.a}. >> What (should {message.it}|do you want {message.it} to) say? >> (Say|Just|) <news>. >> <done> >> Send {message.it} to {person2!} (too|as well). >> <done>
  <so>(how|what) about {person!}? (Is there anything|Do I have any messages|Any calls) from {person.him}? >> <yes>
  <so><please>(read|delete|show|play|archive|skip) ({messages.them}|{messages.them} all|{messages.that}|all of {messages.them}) (to me|please|). >> <done>
  <so>(who are {messages.they} from|when did {messages.they} (arrive|come in)|are any of {messages.them} urgent)? >> ({person+person2!}.|<yes>)
  <so><please>(forward|send) ({message.it}|{attachment.it}) to {person2!} (too|as well|and ask {person2.him} to have a look|). >> (<ok>sent to {person2.him}.|<done>)
  <so><please>(save|print|download|share|attach|enlarge|delete) ({attachment.it}|{attachment.that}). >> <done>
  <so>(tell {person.him}|let {person.him} know|(reply|write back) (to|and tell) {person.him}) (that|) <news>. >> (<ok>I (told {person.him}|let {person.him} know).|<done>)
  <so>(ask {person.him} (to <chore>|when {person.he} will be home|if {person.he} got {message.the}|what {person.he} want{person.s} for dinner)|send {person.him} {attachment.a}|thank {person.him} for me). >> <done>
  <so>(what did {person.he} (say|write|send)|read {person.his} last message|did {person.he} (read|see|get) {message.it})? >> ({person.he} said <news>.|<yes>)
  <so>(tell|ask|remind) {person+person2.them} (to <chore>|that <news>). >> <done>`,

  `<please>(set|create|add|make) {reminder.a} (for <when>|to <chore>|for {meeting.the!}|to call {person!}|). >> (When (should {reminder.it} go off|do you want {reminder.it})?|<ok>{reminder.the} is set (for <when>|).|<ok>I set {reminder.it} for <when>.|<done>)
  Remind me to (<chore>|(call|meet|pick up|visit) {person!}) <time>. >> <ok>(I have added {reminder.a}|your {reminder.noun!} is set for <when>).
  (What|Which) {reminders.a} do I have <time>? >> You have <count> (on your calendar|).
  (What is on my calendar|Am I free|Do I have anything) <time>? >> You have {meeting.a} (with {person!}|at the office|) <time>.
  <please>(schedule|book|arrange) {meeting.a} with ({person!}|{job.my!}|{people.my!}) <time>. >> (<ok>{meeting.the} is on your calendar.|<done>)
  (When is|What time is) {meeting.my!} (with {person!}|)? >> ({meeting.it} is|{meeting.the} starts) <time>.
  When is {person!}'s birthday? >> ({person.his} birthday is|) <time>.
  <so><please>((change|move|set|reset) {reminder.it} (to|for) <when>|(delete|cancel|snooze|stop|remove) ({reminder.it}|{reminder.that}|{reminder.one})|make {reminder.it} (repeat|weekly|earlier)|turn {reminder.it} off). >> (<ok>I (changed|updated|removed) {reminder.it}.|<done>)
  <so><please>(delete|clear|cancel|list|move|read) ({reminders.them}|{reminders.them} all|{reminders.that}). >> <done>
  <so><please>((move|push|reschedule) {meeting.it} to <when>|cancel ({meeting.it}|{meeting.that})|add {meeting.it} to my calendar|remind me (about|of) ({meeting.it}|{meeting.that}) <time>). >> <done>
  <so>(where is {meeting.it}|how long (is {meeting.it}|will {meeting.it} last)|when does {meeting.it} (start|end)|who is coming to {meeting.it})? >> <yes>
  <so>(tell {person.him} <news>|remind me to (get|buy) {person.him} a (gift|card)|ask {person.him} if {person.he} can come <time>|send {person.him} an invitation). >> <done>
  <so>(ask {job.him} to confirm|what is {job.his} number|tell {job.him} <news>). >> <done>
  <so>(invite {person2!} (to {meeting.it}|too)|is {person2!} coming)? >> (<ok>I invited {person2.him}.|{person2.he} did not answer yet.)
  <so>(let {people.them} know|tell {people.them}) <news>. >> <done>`,

  `<please>(play|put on|find) {song!} (by {star!}|by {band!}|). >> (<ok>(playing|here is) {song} (now|).|I found {song.it} on {album!}.|<done>)
  <please>play {song!}. >> (Now playing|Here is|Playing) {song} by {star!}. >> (add|play|find|buy) {star.his} (album|other songs|latest single) (to my library|next|). >> <done>
  <please>play (something|some music|the latest|anything) (by|from) ({star!}|{band!}). >> (<ok>(playing|here is) {song!}.|<done>)
  (What is playing|What {song.noun!} is ~this|What was the last thing you played)? >> (You are hearing|The title is|) {song!} by ({star!}|{band!}).
  Who (sings|wrote|recorded|performs) {song!}? >> (({song} is|{song.it} is|{song.it} was recorded) by|) ({star!}|{band!}).
  (Does|Did) {star!} (have|release) a new {album.noun!}? >> (Yes, {album} came out in <year>|Yes, {star.he} released {album} <ago>).
  (Do I have|Are there|Can you find) any {songs.a} by ({star!}|{band!})? >> (Yes, <count>|I found <count> {songs.noun}).
  <please>(make|create|start) {playlist.a} (for me|). >> (What (should I|do you want to) call {playlist.it}?|<ok>{playlist.it} is ready.)
  <so><please>((play|repeat|skip|pause|stop|download|buy|save|like) ({song.it}|{song.it}|{song.that}|{song.one}) (again|now|next|)|turn {song.it} (up|down|off)|(add|save) ({song.it}|{song.that}) to {playlist.my!}|share {song.it} with {person!}). >> (<ok>I (added|saved) {song.it}.|<done>)
  <so>(who (sings|wrote|produced) ({song.it}|{song.that})|when (was {song.it} released|did {song.it} come out)|what album is ({song.it}|{song.that}) (on|from)|how long is {song.it})? >> (<year>.|<yes>)
  <so>I (love|like|hate|don't know) ({song.it}|{song.that}|{song.one}). >> Noted.
  <so><please>((play|download|buy|shuffle) {album.it}|tell me how many tracks are on {album.it}). >> <done>
  <so><please>(shuffle|rename|share|clear) {playlist.it}. >> <done>
  <so><please>((play|shuffle|download|list) ({songs.them}|{songs.that})|add {songs.them} to {playlist.my!}). >> <done>
  <so>(play (more|something else) (by|from) {star.him}|(play|find) {star.his} (latest|first|greatest) (album|hit)|is {star.he} on tour|what else (does {star.he} sing|has {star.he} made)|how old is {star.he})? >> (<done>|<yes>)
  <so>(play (more|something else) (by|from) {band.them}|(play|find) (some of|) {band.their} (other|older|best) (songs|albums)|{band.is} {band.they} (touring|still together)|where {band.is} {band.they} from)? >> (<done>|<yes>)`,

  `(What is the weather|What's the forecast|How is ~it) (like|looking|) (in {city!}|outside|) <time>? >> (~It (will|should|is going to) <sky>|~It is (sunny|cold|raining|72 degrees) (in {city}|right now|)|Expect {storm.a} <time>).
  <so>(will ~it|is ~it (going|supposed) to) <sky> (<time>|there|in {city!})? >> (Yes, ~it will.|No, ~it won't.|~It looks like ~it.|<yes>)
  <so>(how (hot|cold|windy|warm) (is ~it|will ~it (be|get))|what (time|day|temperature) is ~it|is ~it (raining|dark|nice out|snowing)) (there|now|in {city!}|)? >> ~It is (mild|about 15 degrees|nearly six).
  (Is there any|What is the) news (about|on) {storm.the!}? >> ({storm.it} (is moving north|has closed <count> roads)|<fact>).
  <so>(when will {storm.it} (hit|arrive|end)|how (bad|big|strong) is {storm.it}|where (is {storm.it} now|did {storm.it} start))? >> <yes>
  (Any|What is the latest|Give me the) news (about|on) ({star!}|{company!}|{band!}|{topic!})? >> (I found|Here is|There is) {article.a} (from <ago>|by {person!}|).
  (Tell me about|Is there {attachment.a} of|Any updates on) ({storm.the!}|{topic!}|{company!})? >> (No, but|Yes,|) (I have|there is|I found) {article.a} (on|about) (the <noun>|{storm2.a}|the damage|the <aspect>). (Would you like (me|) to|Do you want to|Shall I) (read|hear|open|see) {article.it}?
  (Show me|Find|Are there any) {articles.a} about ({star!}|{topic!}). >> I found <count>.
  <so><please>((read|save|open|summarise|bookmark) ({article.it}|{article.that}|{article.one}) (to me|for later|)|(send|share) {article.it} (to|with) {person2!}). >> (<done>|<fact>)
  <so>(who (wrote|published) {article.it}|when was {article.it} (published|posted)|what does {article.it} say)? >> <yes>
  <so><please>(read|save|list|send me) ({articles.them}|{articles.that}). >> <done>
  <so>(what did {star.he} (say|do)|is {star.he} (okay|married|retiring)|keep me updated on {star.him}|what else is there about {star.him})? >> <fact>
  <so>(did {band.they} win|when {band.does} {band.they} play next|what was {band.their} score|who {band.is} {band.they} playing)? >> <yes>
  <so>(how {company.is} {company.they} doing|what did {company.they} announce|what is {company.their} share price)? >> <fact>`,

  `<please>(turn|switch) (on|off) {device.the!} (in the (kitchen|bedroom|hall)|). >> (<ok>{device.the} {device.is} (on|off).|<done>)
  {device.is!} {device.the} (on|still running|connected)? >> (Yes, {device.it} {device.is}.|<yes>)
  <please>(open|close|lock|unlock) ({door.the!}|{door+door2.the!}). >> <done>
  <please>(turn on|unplug|check) {device+device2.the!}. >> <done>
  <so><please>((turn|switch) {device.them} (on|off|back on|down|up)|(restart|dim|mute|pause) {device.them}|set {device.them} to (low|twenty|the maximum)|leave {device.them} on) (<time>|again|). >> <done>
  <so><please>(open|close|lock|shut) ({door.them}|{door+door2.them}) (again|<time>|). >> <done>
  <so><please>(turn|switch) {device+device2.them} (both|) off. >> <done>
  <so>(what time is ~it|~it is (too|really) (hot|cold|dark|loud) in here|forget ~it|~that is all|never mind, ~it does not matter). >> Okay.`,
];
