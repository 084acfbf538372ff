/**
 * Material for generated errands. `@` is the thing at hand, `P` and `Q` are people and `T` is a time.
 * `[...]` is what a follow-up leaves out, and `[full|short]` what it shortens. All other follow-ups stand as they are.
 */
export interface Script {
  readonly things: string;
  /** Each is a request, `>`, and its reply. */
  readonly openings: string;
  readonly followUps: string;
}

export const PEOPLE = `Ines|Tobias|Marguerite|Kofi|my dentist|Dad|Yusuf|Lena Hartmann|the office|Aunt Bea|Callum|my landlord|Rosa Delgado`;
export const TIMES = `tomorrow|tonight|on Monday|at 6 pm|this afternoon|next week|at noon|in ten minutes|on Saturday morning`;
export const REPLIES = `Done.|Okay.|Sure, anything else?|All set.|Sorry, I couldn't do that.|Okay, I'll do that T.|Do you want me to tell P?|Which one do you mean?|What time?`;

export const SCRIPTS: readonly Script[] = [
  {
    things: `a call|a video call|a conference call`,
    openings: `Start @ with P.>Calling P now.|Who's ringing?>It's P.|Ring P for me.>Dialling P.|Any missed calls?>You missed @ from P.|Get P and Q on the line.>Connecting P and Q.`,
    followUps: `Hang up.|Put Q on hold.|Bring Q into the call.|Mute the microphone.|Switch to speaker.|End the call.|Try the mobile number instead.|Ring Q instead.|Send a text saying I'm busy.|Who else rang?|Did Q ring T?|Ignore the call.|Leave a voicemail.|Try again T.|Block the number.|Who is on the line?|Pick up.|Is Q available?|Can you turn the camera off?|Redial.|The work number.|Any other calls?`,
  },
  {
    things: `a message|an email|a text|a voicemail`,
    openings: `Do I have anything new?>You have @ from P.|Write to P.>What should I say?|Check my inbox.>There is @ from P and one from Q.|Send P @.>Okay, what's the message?`,
    followUps: `Read the message.|Reply that I'll be late.|Say the meeting has moved.|Forward the message to Q.|Dinner is ready.|Are we still on for lunch?|Delete all my drafts.|Add a smiley.|Copy Q in.|Mark everything as read.|Are there any messages from Q?|I'm on the train and will be home soon.|Send.|Ask what time the party starts.|Attach the photo.|Did I get any mail T?|Can you pick up the kids?|Read the next message.|What did Q say?|Open the newest [#|one].|Just the [#s|ones] from Q.|Who sent the last [#|one]?|Delete the old [#s|ones].|Send another [#|one].|Are there any new emails?|When was the message sent?|Any more texts since lunch?`,
  },
  {
    things: `a reminder|an alarm|an appointment|a timer|a meeting`,
    openings: `Set up @ T.>I've set @ T.|What's on my calendar?>You have @ with P T.|Remind me to water the plants.>When should I remind you?`,
    followUps: `Remind me to buy stamps T.|T.|Cancel the reminder.|Set another alarm T.|Am I free T?|What else is on my calendar?|Add a note to bring the forms.|Change the time to half past four.|Repeat every week.|Invite Q.|Show all my reminders.|Snooze.|Do I have any plans T?|Also remind me to pay the rent.|When is my next appointment?|Clear the list.|Can you add [@|one] for Q?|Drop the early [#|one].|Please make [@|one].|Move the Friday [#|one].`,
  },
  {
    things: `Harvest Moon|Blue Train|Paper Lanterns|Wuthering Heights|Night Swimming|Golden Hour|Kind of Blue|Tiny Dancer`,
    openings: `Play @.>Playing @ by P.|What's playing?>This is @ by P.|Put on some jazz.>Here is @.|I want to hear @ by P.>Okay, playing @.|Find the song @.>I found @ by P.`,
    followUps: `Turn up the volume.|Skip.|Next track.|Who wrote [@|this song]?|Save [@|that song] to my favourites.|When did [@|this track] come out?|What album is [@|the song] on?|Show me the lyrics[ of @].|Play something calmer.|Shuffle my running playlist.|Pause the music.|Download [@|this album].|Is there a live version[ of @]?|Stop after an hour.|Play the radio.|Make a new playlist.|Repeat [@|that song].|Play some blues.|I meant [@|the one] by Q.|No, play [@|the one] by Q.|Who is the singer of [@|this song]?|Add [@|this song] to my list.|How long is [@|this track]?|Can you play [@|that song] again?`,
  },
  {
    things: `Bergen|Tucson|Galway|Lake Tahoe|Osaka|Adelaide`,
    openings: `What's the forecast for @?>Rain is likely in @ T.|Is it cold in @?>It's 4 degrees in @.|How's the weather T?>Sunny, with a light wind.|Any news from @?>A storm has closed the airport in @.`,
    followUps: `Do I need an umbrella?|Will it be windy [in @|there] T?|When is sunset?|Should I wear a coat?|Will it freeze T?|What's the pollen count?|Is it raining in Dublin?|Tell me if anything changes.|How hot does it get [in @|there]?|Read me the headlines.|Any sports news?|Share the article with Q.|Is a storm coming?|What's the humidity[ in @]?|Is it sunny [in @|there]?|What's the temperature now?`,
  },
  {
    things: `The Copper Kettle|Hotel Miramar|Luigi's Trattoria|Saffron House|Northgate Pharmacy|Bramble Cafe|The Old Mill Inn|Kwan Garden`,
    openings: `Find me a cafe.>@ is just round the corner.|I need a chemist.>Try @.|Can you suggest a cheap hotel near the station?>@ has rooms from sixty euros.|Is there a good pub around?>Yes, there is @ on Mill Street.|Find me somewhere nearby.>@ is five minutes away.|I'm looking for a quiet place in the old town.>I'd suggest @. It has good reviews.|Where should we go T?>How about @?|Is @ open?>Yes, @ is open until ten.`,
    followUps: `What's the address[ of @]?|Can I have the phone number[ of @]?|What are the opening hours[ of @]?|Book a table[ at @] for four.|How do I get [to @|there]?|Is there parking[ at @]?|What's the price range[ of @]?|Get me a taxi.|How far is [@|that place]?|Give me the postcode and phone number[ of @], please.|Is there anything cheaper?|Is there anything else[ besides @]?|Do you have anything else[ besides @]?|What other places are there[ besides @]?|Phone number[ of @], please.|I'd like the address[ of @].|Tell Q to meet me [at @|there].|What's the rating[ of @]?|I also need a train T.|Send me directions[ to @].`,
  },
  {
    things: `the Corvo backpack|the Aster 12 tablet|the Nimbus kettle|the Ridgeway jacket|the Halo desk lamp`,
    openings: `Do you sell @?>Yes, @ is in stock.|Show me your best seller.>That would be @.|I ordered @ last week.>I can see the order.`,
    followUps: `What's the price[ of @]?|What are the dimensions[ of @]?|Is there a warranty[ on @]?|Where is my order?|Show my basket.|Check out.|Do you ship to Norway?|What's your returns policy?|I want to talk to a person.|Add two batteries as well.|Use my saved card.|Are there any reviews[ of @]?|Change my delivery address.|I forgot my password.|Turn off the kitchen lights.|Can I pay by invoice?|What else do you have[ besides @]?|Is [@|this item] waterproof?`,
  },
];
