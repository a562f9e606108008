# The words of a remark on the form of the reply; see request/presentation.py. Endings are understood.
# With the lexicon's class `reply`, these show that a text is spoken of. All may be declined.
subjects: >-
  table tabular tabulate column row header decimal digit notation assumption assume detail summary overview derivation
  equation formula maths math english language font abbreviation acronym json yaml printout transcript methodology
  interpretation takeaway verdict remark report writeup listing snippet
# These too, but declining one would decline the work.
results: result number value figure outcome conclusion finding unit deck script command plan card file output
# Whatever else such a remark holds, beside the lexicon's ordinary words.
words: >-
  a an the any some its their my our your this that these those each every all both it them they i me we us you
  i'd i'm i'll i've we'd we're we'll you'd you're you'll you've it's that's there's there here what what's which how why
  is are am be been being was were do does did done have has had can could would will shall should may might must
  of for in into on at to as with by from about within up out down back along alongside together next per than
  and or but so then also too only just simply even very really much many most least little few fewer less more
  rather instead otherwise when once where while whenever if
  please kindly thanks ok okay fine good nice great best enough plenty sufficient suffice ideal ideally preferably
  helpful useful want need like love prefer appreciate care let know get give show tell say state list present display
  print paste copy put place write written keep kept make use using include add mention provide send return quote
  spell round sort order arrange label format lay structure organise condense shorten limit restrict stick
  avoid cut trim drop leave skip spare omit start begin lead open end finish close go going come read see
  short long small simple plain basic raw bare single whole full complete entire final main key separate clear
  first last max maximum minimum followed following afterwards possible necessary needed required
  line page word block point step way form style thing everything nothing anything something else one
  input phits madgraph mg5 code itself themselves alone myself non technical side spoken loud readable
  british american german french spanish native scientific exponential percentage
  picked chose chosen default finished made run annotate comment yes case shown given handy handier nicer easier clearer neater
# The ordinary words that would ask for something more to be put into the reply.
further: >-
  experimental theory theoretical literature reference textbook official material nuclear medical clinical bkg bg
  prediction expectation cost price bill fee money wikipedia internet online quality realistic
# A remark that names the reply itself may style it in any words, unless it asks for something to be in it.
the_reply: '\b(?:your|the) (?:answer|reply|explanation|commentary)\b|\byour response\b'
giving: >-
  give include add show report list quote mention state put plot tell provide need want like have contain attach
  compare discuss calculate compute estimate normalise multiply divide scale convert express correct send email
  upload post share forward translate fit should must with use apply assume neglect ignore treat take
# Turns of phrase whose words are otherwise physics, over lower-case words with one space between them.
# The first list counts as a subject, the second as a result, and the third as any other word.
subject_phrases:
  - '(?:(?:to |with )?(?:\d|one|two|three|four|five|six) (?:or \w+ )?)?(?:sig(?:nificant)? (?:fig(?:ure)?s?|digits?)|decimals?(?: places?)?|digits)'
  - '(?:\d+|one|two|three|four|five|six|ten|half an?|a couple of)(?: (?:or|to) \w+)? (?:short )?(?:sentences?|paragraphs?|words?|pages?|bullets?|(?:rows?|columns?)(?: (?:per|for each) \w+)?|screens?)'
  - 'one line (?:per|for each) \w+(?= in (?:the|your) (?:answer|reply|table))'
  - '(?<!\S)(?:\d|two|three|four|five|ten|a few|a couple of) lines(?= (?:at most|max|tops|or less|or fewer|of (?:text|answer|reply)|in your))'
  - '(?:mention|state|tell me|report|note|give me) (?:the|which|what) (?:random )?seed(?= (?:in your|you|that|was|used))|(?:thinking|thought|reasoning) process|(?:bottom|punch) line|(?:long )?write up|code (?:block|fence|box)|plain text|wall of text|back and forth'
  - '(?:the (?:whole|full|entire|raw|run|engine|complete) logs?|log (?:files?|output|dumps?)|logs)'
  - '(?:intermediate|individual|working) (?:steps|output|files|details)|step by step|the (?:background|underlying) (?:theory|physics)|(?<=explain )the physics'
  - '(?:keep|make) (?:it|things|this) (?:\w+ )?(?:short|simple)|(?:short|brief|quick|your|the) response(?! (?:of|function|matrix))'
result_phrases:
  - '(?:(?:its|their|the|an?|with|and)(?: (?:statistical|stat|mc|monte carlo|relative|integration))?|statistical) (?:uncertaint(?:y|ies)|errors?(?: bars?)?)(?! (?:of|from|below|under|band|small|low|down|less))|error bars?'
other_phrases:
  - '(?:at|on|near) the (?:very )?(?:top|bottom|end|start|beginning)(?! of (?!your|the (?:answer|reply|response|report|table)))|up (?:top|front)'
  - 'follow up|yes / no|si(?= units)|csv(?= style| format| like)|nothing (?:else|more|but)|side by side|next to (?:each other|one another)|at a glance|in full'
  - '(?:before|after) (?=you|running|starting|anything|the (?:details|explanation|summary|table))|(?<=details )(?:after|below)|(?<=explanation )(?:after|below)'
