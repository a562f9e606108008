# What an answer does to a scan, as regular expressions in any case, in which spaces do not count.
# Its parts end here.
clause_end: '[.,](?!\d)|(?<!\d),|[;!?\n]|\band\b|\bthen\b'
# In the clause of a value: it is wanted beside those that there are.
adding: >-
  \b(?: add(?:ing|itional|itionally)? | in\saddition | also | another | extra | append | included? | \A\s*plus | (?:one|two)\smore
      | forgot | as\swell | too\s*\Z | repeat | again | (?:compare|comparison)\s(?:it\s)?(?:with|to) | (?:what|how)\sabout )\b
extending: \b(?:extend|continue|go\son)\b
# A range or list after these may go on from the last.
going_on: (?:and|then)\b(?!.*\bjust\b)
# With these, "also" only joins one wish to the last.
setting: \b(?:make|set|change|switch|increase|raise|reduce|lower|decrease|instead|should|scan|vary|sweep)\b
# A clause whose value, here "@", takes the place of a whole scan. "Delphes only at @" speaks of one point.
alone: >-
  \bjust\s@
  | \A(?:(?:no|ok|actually|please|i|we|let's|want|need|use|run|do|take|keep|try|it|at|with|for|the)\s)*
    (?: (?:just|only)\s(?:(?:want|need|use|run|do|take|keep|try|it|at|with|for|the)\s)*@(?:\s\w+)?
      | @(?:\s\w+)?\s(?:only|alone) )\Z
unscanned: \b(?:no|instead\sof\s(?:the|a))\sscan\b
# Before a value that is an end of a range, and so is neither its step nor all that is left of it.
start: \b(?:(?:start|begin)\w*(?:\s(?:it|the\s(?:scan|range)))?(?:\s(?:at|from|with))?|from)\s
end: >-
  \b(?: (?:end|stop|finish)\w*(?:\s(?:it|the\s(?:scan|range)))?(?:\s(?:at|with))?
      | (?:go|going|scan|run)\s(?:only\s)?(?:up\s|down\s)?(?:to|until) | (?:up|down)\sto | until | \Ato )\s
# Before the value in "extend by 4 TeV" and "add points up to 20 TeV".
by: \bby\s(?:another\s|a\sfurther\s)?\Z
as_far_as: \b(?:(?:up|down|out|on)\sto|until)\s\Z
# To the question whether "4 steps" counts the points or the gaps.
gaps: (?:the\s|it\scounts\sthe\s)?(?:gaps|intervals)(?:\sbetween\s(?:them|(?:the\s)?points))?
points: (?:the\s|it\scounts\sthe\s)?points
# In an answer that only spaces a range anew, these add nothing.
around_a_spacing: \b(?:use|make\sit|try|take|go|instead|rather|please|actually|sorry|let's|too\s(?:coarse|fine)|finer|coarser)\b
# Whole answers, with "@" for each value. The first takes points out of a scan, and the others exchange one.
removing: >-
  (?:(?:please|ok|actually),?\s)? (?:remove|drop|skip|delete|omit|exclude|leave\sout|take\sout|without)\s(?:the\s)?
  (?:(?:points?|runs?)\sat\s)? @(?:(?:,|,?\sand)\s@)* (?:\s(?:points?|runs?))? (?:\sfrom\sthe\sscan)? (?:,?\splease)? [.!]?
old_then_new: (?:(?:please|ok|actually),?\s)?(?:replace|change|swap)\s@\s(?:with|by|to|for)\s@[.!]?
new_then_old: (?:(?:please|ok|actually|sorry),?\s)?(?:(?:use|take|i\smeant?)\s)?@,?\s(?:instead\sof|in\splace\sof|rather\sthan|not)\s@[.!]?
# With these, a value is surely not meant beside all the old ones.
exchanging: \b(?:instead|in\splace|rather|not|replace)\b
