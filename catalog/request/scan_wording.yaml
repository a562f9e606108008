# Turns of phrase around a scan, as regular expressions in any case, in which spaces do not count.
# Between two values that are no plain list.
link: >-
  ,?\s (?: (?:and\s)? (?:then|next|last|finally|lastly|afterwards|one|once|another|the\sother)\s (?:one\s)?
         | (?:and|vs\.?|versus|compared\s(?:with|to))\s )?
  (?:(?:at|for|with|of)\s)? (?:the\s)?
# A verb that says "scan" only before these words.
changing: >-
  \b(?:chang|switch|modif)\w+\b
  (?=(?:\s[\w-]+){0,5}?\s(?: among | between\s[^\d\s]
                           | from\s\d[^;\n]{0,25}\s(?:to|until)\s\d[^;\n]{0,25}(?:step|interval|increment|every) ))
among: \b(?:among(?:st)?|between(?=\s[^\d\s]))\b
# With these, two things with "or" between them are both wanted.
either: \b(?:which\s(?:\w+\s){0,4}(?:better|best|more|most|less|least)|(?:for|in|of)\s(?:each|both)(?:\scases?|\sof\sthem|\sone)?\s*(?:[.,;?!]|\Z))
# In a list that leaves out its middle.
ellipsis: \.{3,}|…|\\[lc]?dots
against: ',?\s(?:vs\.?|versus|against|compared\s(?:with|to))\s'
# Before the first of them.
each_time: \b(?:do|run|try)\s(?:it|this|that)\s(?:first\s)?(?:for|with)\s\Z
first_of_two: \b(?:one|once)\s(?:at|with|for)\s(?:the\s)?\Z
twice: \btwice[,:]?\s(?:(?:once|first)\s)?(?:at|with|for)\s(?:the\s)?\Z
# Before and after the further values in "repeat it for copper and for lead instead".
repeat: >-
  \b(?: (?:repeat|redo|rerun)(?:ed)? (?:\s(?:it|this|that|everything|the\s(?:same\s)?\w+))?
      | (?:do|run)\s(?:it|this|that)\sagain | (?:do|run|then|and|also)\s(?:exactly\s)?(?:the\s)?same(?:\s(?:thing|again))?
      | (?:and|then)\sagain | same\sagain | likewise )
  \s(?:at|for|with|using)\s\Z
after_repeat: >-
  (?:\s(?:(?:instead|in\splace)\sof\s(?:the\s)?(?P<replaced>[\w-]+)|instead|too|as\swell))?
  (?= (?:,?\splease)? \s*(?:[.;!?)](?!\d)|\n|\Z) | ,\sand\s(?:give|show|tell|plot|compare|report)\b
    | ,\s(?:with\s|keeping\s|using\s)?[\d,k]+\s\w+\s(?:(?:in|for|at)\s)?(?:each|per)\b )
# After the number in "three different energies" and "nine runs in all".
counted: >-
  (?P<adjectives>(?:[\s-](?:different|separate|independent|possible|distinct|such))*)
  (?:[\s-](?P<runs>(?:scan\s|grid\s)?(?:points?|times|runs|jobs|samples|simulations|calculations|combinations|combos|cases|configurations))
          (?:\s(?:in\s(?:total|all)|total|altogether|overall))?
    |\s(?:[a-z-]+\s){0,2}?(?:material|particle|energy|thickness|values|energies|masses|widths|cuts|thresholds|scales|factors|thicknesses|distances|radii
          |densities|sizes|materials|particles|species|ions|sources|nuclides|isotopes|settings|options|hypotheses))\b
# Loose ways to say that a count is that of each point.
per_point: (?:\dk|events|histories)\s(?P<words>per(?=\s*(?:[.,;]|\Z))|by\s(?:energy|mass|point|run|value|case)\b)
# With these, materials "in turn" lie behind each other.
crossing: \b(?:pass|cross(?![\s-]sec)|travers|penetrat|layer|stack)
# Words for a step that say which way it goes.
rising: increas|increment(?:ing|ed)|\bup\b|rising|growing
falling: decreas|\bdown\b
# With these, many rising values are no scan.
of_one_run: layer|shell|concentric|edges|\bbins?\b(?=[^.;]{0,12}\d[\d.]*,)
# They hold of every scan.
idle: >-
  \b(?: (?:everything|all)\selse(?:\s(?:is|stays|remains|being|kept|held))?\s(?:the\ssame|unchanged|fixed|equal|constant|identical)
      | (?:the\srest|(?:all\s)?(?:the\s)?other\s(?:settings|parameters))(?:\s(?:is|are|stays?|kept))?\s(?:the\ssame|unchanged|fixed)
      | (?<=the\s)same(?!\s(?:as|seed)\b)(?=[^.;\n]*\b(?:each|every|all|both|throughout)\b)
      | (?<=energy\s)(?:(?:is|stays|kept|held)\s)?(?:fixed|constant)
      | (?:both\s)?(?:end\s?points|limits|bounds)\s(?:are\s)?included | including\s(?:both|the)\s(?:end\s?points|limits|bounds)
      | (?:(?<=results\s)|(?<=curves\s)|(?<=numbers\s)|(?<=them\s)) side\sby\sside
      | side\sby\sside(?=\s*(?:[,.;!?]|\Z))(?<=s\sside\sby\sside)
      | (?<=V,\s) one\safter\s(?:the\sother|another)
      | (?:step(?:ping)?|increas(?:e|ing)|decreas(?:e|ing)|rais(?:e|ing)|lower(?:ing)?|ramp(?:ing)?|mov(?:e|ing))(?:\s(?:up|down))?
        (?=\s(?:the|its)\s(?:[\w-]+\s){1,5}(?:from|between)\s\d)
      | (?:stepped|increased|decreased|raised|lowered|ramped)(?=\sfrom\s\d)
      | (?:increasing|decreasing|various|several|different)(?=\s(?:thickness|energ|mass|distance|radi|densit|material))
      | (?:map|trace)\sout
      | (?:overla(?:y|id|yed)|superimposed?|superposed?|overplot(?:ted)?)
        (?:\s(?:them|(?:all\s)?the\s(?:\w+\s)?(?:curves|results|spectra|distributions|histograms|profiles)))?
        (?=\s*(?:[,.;!?)]|\Z)|\s(?:on|in)\s(?:one|a\ssingle|the\ssame)\b)
      | (?:on|in)\s(?:one|a\ssingle|the\ssame)\s(?:plot|graph|figure|chart|axes|canvas)
      | (?<=\d\s[A-Za-z]eV\s)each\stime | (?<=\d\s[cm]m\s)each\stime
      | (?:for|at)\seach\s(?:energy|mass|value|one)(?=,?\s(?:the|use|take|run|scan|try|vary)\b) )
# After a count or a step that divides a result, and no scan.
counts_bins: \s(?:along|across|in\s(?:the\s)?(?:depth|[xyzr]))\b
steps_bins: \s(?:along|across|in|of)\s(?:the\s)?depth\b
# With these, "log" surely speaks of the points. Beside the next, it speaks of a picture or a file.
log_points: log\w*[\s-](?:(?:spac\w+|grid)\b(?![\s-](?:\w+\s)?(?:bin|mesh|ax|hist))|(?:points?|steps?|values)\b)
shown: >-
  \b(?: plot\w* | show\w* | display\w* | draw\w* | graphs? | figures? | histograms? | bin\w* | mesh | spectr\w+
      | ax[ie]s | y | semi | log[\s-](?:log|the|files?) | the\slog(?![\s-]scale) | cross[\s-]sections? )\b
# Of the words for a scan, these set things against each other. The others only say that a value changes.
comparing: compar|\b(?:separate|independent|different|individual|own|both|apiece)\b|\b(?:run|job|sample|simulation)\s(?:for\s)?each\Z|\brun\seach\Z|ly\Z
# The words between two such things, apart from those that describe them.
rivalry: (?:alone\s)?(?:(?:,|and|or|with|to|vs\.?|versus|against)\s)+(?:(?:,|separately|on|onto|through|for)\s)*
opposing: \b(?:vs\b\.?|versus\b|against\b)
# With these, things that are listed share a run.
sharing: \b(?:layered|stack\w*|sandwich|laminate|together|combined|summed|mix\w*|associat\w+)\b
# After or before things that each want a run.
apart: >-
  \b(?: separately | individually | independently | in\sisolation | one\sat\sa\stime | one\sby\sone | in\sturn
      | (?:each\s)?(?:on\s(?:its|their)\sown | by\s(?:itself|themselves)) | each\s(?:one\s)?alone | alone(?=[^.;]+\balone\b) )\b
# Something that is both there and not. Its two groups are the words for each.
both_ways: >-
  \b(?:both\s|once\s|first\s)?
  (?: (?P<on>with|on)\s?(?:and|or|vs\.?|versus|/|&)\s?(?:then\s|once\s)?(?P<off>without|w/o|off)
    | (?P<off_first>without|off)\s?(?:and|or|vs\.?|versus|/|&)\s?(?:then\s|once\s)?(?P<on_last>with|on)
    | (?P<before>before)\s(?:and|vs\.?|versus)\s(?P<after>after)
      (?=\s(?:the\s)?(?:parton\s)?(?:shower(?:ing)?|pythia\d?|hadroni[sz]ation|delphes|detector\ssimulation)\b) )\b
  (?![\s-](?:axis|shell|peak|resonance))
# The same around its name: "with Pythia and without".
both_ways_around: >-
  \b(?:both\s|once\s|first\s)?with(?P<out>out)?\s(?P<thing>(?:[\w.-]+\s){0,4}?[\w-]+),?\s(?:and|or|vs\.?|versus|then)\s
  (?:then\s|once\s|also\s|again\s)?with(?(out)|out)\b(?:\s(?:it|them|(?P=thing))\b|(?=\s*(?:[,.;!?)\n]|\Z)|\s(?:at|for|from)\b))
# After a number, all the runs of a request. In "three runs for each material" it is only some.
all_runs: >-
  (?:[\s-](?:different|separate|independent|distinct|individual))*
  [\s-](?: (?:runs|simulations|calculations|cases|combinations|combos|configurations)
           (?:\s(?:in\s(?:total|all)|total|altogether|overall))?
         | (?:points|jobs|samples)\s(?:in\s(?:total|all)|total|altogether|overall) )\b
  (?!\s(?:(?:for|at|in|with)\s(?:each|every)|each|per|apiece)\b)
# Words that pair the values of two lists which are equally long.
pairing: >-
  \b(?: in\s(?:that|this|the\s(?:same|given|listed))\sorder | in\sthe\sorder\s(?:given|listed) | in\spairs | one[\s-]to[\s-]one
      | (?:to\smatch|correspondingly|accordingly|resp\.?|in\sorder)(?=\s*(?:[,.;!?)\n]|\Z))
      | (?:corresponding|matching|matched|respective|paired\swith|associated)(?=(?:\s[a-z-]+){0,3}\s?[:=(]?\s?\d) )
# After a count of events or histories which all points share, further on in its sentence, and before it.
after_a_total: >-
  ,?\s\(?(?: in\stotal | (?<!,\s)total | (?:total|overall)(?!\s\w) | in\sall(?!\s\w) | altogether | all\s(?:told|together) | (?<!,\s)(?:overall|combined|together) | in\ssum
     | between\sthem
     | (?:(?:spread|split|shared|divided|distributed|summed)\s)?(?:evenly\s|equally\s)?
       (?: (?:for|in|over|across)\s(?:the\s)?(?:whole|entire|full|complete)\s(?:scan|sweep|study|grid|series|set|range|thing|lot)
         | (?:across|over|among(?:st)?|between)\s(?:them(?:\sall)?|(?:all\s(?:the\s|of\sthe\s)?|the\s)(?:\w+\s)?
           (?:scan|sweep|grid|points|runs|samples|values|energies|masses|thicknesses|materials|cases))
         | for\sall(?:\s\w+){0,3}?\s(?:together|combined) ) )\b\)?
ending_a_total: (?<=[\w,]\s)(?:in\s(?:total|all)|altogether|all\stold)(?=\s*(?:[,.;!?)\n]|\Z))
before_a_total: >-
  \b(?: (?:an?\s)?(?:total|overall|combined)(?:\s(?:budget|sample|statistics|number))?(?:\sof)? | (?:a\s)?budget\sof
      | in\s(?:total|all) | altogether ) (?:\s(?:use|generate|run|simulate))?[,:=\s]+\Z
# A word that gases in a list can share, though the catalog may not have them so.
condensed: liquid|liquefied|solid|frozen
# That the densities of a list, or one density, are meant for every material of a scan.
every_combination: \b(?:all|every)\s(?:\w+\s){0,2}combination
one_density: >-
  \b(?:(?:for|with|at)\s)?(?:the\s|an?\s)?(?:same|equal|common|identical)\sdensit(?:y|ies)\sfor\s(?:all|both|each)\b(?:\smaterials?)?
density_of_all: >-
  \b(?:same|equal|common|identical)\sdensit
  | \b(?:all|both|each)(?:\s(?:of\sthem|materials?|one))?\s(?:at|with|of|having|has|have|set\sto)\s(?:an?\s|the\s)?
    (?:densit\w+\s(?:of\s)?\d | [\d.]+\s?k?g\s?(?:/\s?(?:cc|ml|c?m\^?[3³])|c?m\^?[-⁻][3³]))
  | (?:cc|ml|m\^?[-⁻]?[3³])\)?,?\s(?:for\s)?(?:all|both|each|every)(?:\s(?:of\sthem|materials?|one))?\s*(?:[,.;)\n]|\Z)
