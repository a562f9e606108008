# The frame of a letter; see request/letters.py.
greetings: [dear, hi, hello, hey, good morning, good afternoon, good evening, good day, morning, hiya, greetings]
closings: [thanks, thank you, thanking you, grateful, regards, cheers, best, sincerely, wishes, yours, in advance, faithfully, greetings,
           gratefully, appreciated, obliged, respectfully, cordially, warmly, gratitude, ciao, thx, ta, rgds, take care,
           talk soon, speak soon, see you, respect, bye, saludo, saludos, gracias, cordialement, bien, merci, salutations,
           grazie, saluti, danke, grüße, gruß, grüßen, obrigado, obrigada, abraços, groeten, mvg, hälsningar, arigato]
# A name, after a courtesy, a word of introduction or a last dash. Spaces in these expressions do not count.
name: >-
  (?: \b(?i:COURTESIES) (?:[\s,!]+|\sfrom\s(?:[a-z]+\s)?)
    | (?P<own> \b(?i:my\sname\sis)\s | (?:\A|(?<=[.,!]\s))(?i:this\sis|I\sam|I'm)\s )
    | (?<=[.!?])\s+(?:--?|[–—~/])\ ?(?=[^\W\d]{2,12}\s*\Z)(?<!\n-\ ) )
  (?P<name> (?:(?:Dr|Prof|Mr|Ms|Mrs)\.?\ )? (?:\ ?[^\W\da-z](?:[^\W\dA-Z]+(?:-\w+)?|\.)){1,3} )
  (?=[^\S\n]*(?:[,!.\n]|$|\ and\ |\ from\ ))
# The end of a closing: one of those words, or a last short line that ends in a comma above a signature.
closing: >-
  \b(?:CLOSINGS)\b (?: [,!.]?[^\S\n]*$ | [^\n.\d]{0,40}[,.!][^\S\n]*$ | ,\s(?=(?:the|a|your)\s.*\s*\Z) )
  | ^(?P<short>[BK]R),[^\S\n]*$
  | (?<=\n\n)(?![^\n]*\b(?:CLOSINGS)\b)(?P<any>[^\n\d:=]{2,60}),[^\S\n]*$(?=(?:\n[^\n]{1,70}){1,4}\s*\Z)
# Regular expressions for a whole line, in any case.
header: '(?:from|to|cc|bcc|reply-to|date|sent|importance|attn):.*'
subject: '(?:subject|subj|re|fwd?):(?P<title>.*)'
# A field of a form that says why or for whom, or is left empty.
field: >-
  ^[^\w\n]*(?: (?:priority|urgency|requested\sby|requester|deadline|due|needed\sby|owner|contact|author|date)\s?[:=][^\n;|]{1,40}
         | (?:notes?|comments?|remarks?|other|misc|extras?)\s?[:=]\s*(?:n/?a|none|nil|nothing|[-–—])\.?
         | (?P<reason>purpose|motivation|reason|intended\suse|used\sfor|use\scase|application|project)\s?[:=][^\n;|\d]{1,80} )$
# A part of a signature that says where to find the writer.
contact: >-
  [\w.+-]+@[\w-]+(?:\.[\w-]+)+ | (?:https?://|www\.)\S+ | \+\d[\d\ ()/.-]{6,}
  | \b(?:tel|telephone|phone|mob|mobile|cell|fax|ext|extension|bleep|pager|e-?mail|web|orcid)\b\.?:?[\ \d()+/.x-]*
  | \b(?:room|rm|office|building|bldg|bat|floor|level|suite|ward|box|ms)\b\.?:?\ ?[a-z]?-?\d[\w./-]*
  | \((?:she|he|they)/\w+\)
# The last word of a place of work, beside the lexicon's people and occasions.
workplaces: >-
  physics protection safety engineering medicine oncology radiotherapy radiology dosimetry imaging call service
  centre center unit trust foundation branch directorate observatory sciences technology therapy metrology ltd inc gmbh
  steward plant works site factory workshop lead coordination desk shielding instrumentation
