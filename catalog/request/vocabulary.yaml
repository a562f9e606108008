# Words that mean the same in every domain. A domain's vocabulary has the same layout and wins over this one.
#
# `terms` maps a kind to its phrases, or to values and their phrases. Case, hyphens between words and a plural
# "s" do not matter. A term that no reader claims becomes a question, unless its kind is `skippable` or
# `separating`. Readers match across skippable terms and filler, never across anything else.
skippable: [of, equals, with, in, from, to, each, bracket]
separating: [and, comma, stop, at, "on", plus, but]

terms:
  of: [of, for]
  equals: ["=", "==", ":", is, are, be, equal to, equals, equal]
  with: [with, having, including, within, w/]
  in: [in, inside]
  from: [from]
  to: [to, into]
  each: [each, both, every, all, apiece, per process]
  bracket: ["(", ")"]
  and: [and, "&", as well as]
  plus: [plus, +, along with, together with, in association with, associated with, accompanied by,
         recoiling against, alongside, in conjunction with, in company of, recoils against, recoil against,
         recoiling off, recoils off]
  but: [but, while, whereas, then, followed by, so that, because, where]
  or: [or, nor]
  comma: [","]
  stop: [".", ";", "!", "?"]
  at: [at, "@"]
  "on": ["on", enabled, "yes", "true", turned on, switched on]
  "off": ["off", disabled, "false", none, turned off, switched off, not needed, not required, not necessary,
          not wanted, unnecessary, isn't needed, aren't needed, skipped, omitted, isn't required, isn't necessary,
          is not needed, not requested, not desired, not included, not used, unneeded, no thanks, no thank you,
          not this time, left out, deactivated]
  negation: ["no", not, without, w/o, never, neither, skip, skipping, omit, omitting, disable, disabling, drop,
             turn off, switch off, leave out, don't, dont, do not, no need, remove, no need to, no need of, doesn't,
             does not, won't, will not, sans, deactivate, leaving out, dropping, not is necessary, no is necessary]
  above: [">", ">=", =>, at least, no less than, not less than, no fewer than, minimum, min, a minimum of,
          not below, not under, no lower than, not lower than, not smaller than, no smaller than,
          greater than or equal to, greater or equal to, minimum of, min., lower bound, lower limit, not lower,
          not less, not smaller, no less, not under than]
  over: [above, over, greater than, more than, larger than, higher than, bigger than, harder than, exceeding,
         exceed, in excess of, superior to, greater then, more then, bigger then, larger then, higher then,
         more big than, more high than, more large than, more great than, major than, upper than, higher that,
         greater that, more that, superior of, superior than, bigger of, greater of, larger of, higher of,
         surpassing, surpass]
  below: [<, <=, at most, no more than, not more than, up to, maximum, max, a maximum of, not above, not exceeding,
          no higher than, no greater than, not greater than, no larger than, not larger than, not higher than,
          less than or equal to, less or equal to, maximum of, max., upper bound, not higher, not bigger,
          not bigger than, not greater]
  under: [below, under, less than, fewer than, smaller than, lower than, softer than, inferior to, less then,
          smaller then, lower then, more small than, more low than, minor than, less that, inferior of,
          inferior than, smaller of, lower that, smaller that]
  or_more: [or more, or above, or higher, or greater, or larger, and above, and up]
  exactly: [exactly]
  between: [between, in the range, range, in the window, window, in the interval, in interval, in the region,
            in a window]
  dash: ["-", ".."]
  seed: [seed, random seed, iseed, rng seed, random number seed, seed value, seeded, rng, rnd seed, rand seed,
         randomseed, random seed number, seed number, random generator seed, generator seed, seed of random numbers, seed of random, seed of the random generator, seed for the rng,
        
         random number generator seed, seed №, seed no., seed no, seed nr, seed nr.]
  save: [save, saved, saving, store, stored, write, written, put]
  output: [output, outdir]
  naming: [call it, name it, label it, call this, name this, call the run, name the run, call the study,
           name the study, call the output, name the output, call the sample, name the sample, named, called,
           output name, output directory, output folder, output dir, run name, study name, sample name,
           under the name, under name, with the name, name, name the job, call the job, label the run, label the study,
           label this, title it, tag it, job name, folder name, name of the run, name of the study,
           name of the output, name of output, name of the sample, name of study, name of run, name for the run,
           output called, output named, study called, labelled, labeled, call that, name that, under the label,
           call the folder, name the folder, "out:", out =, "tag:", tag =, "label:", label =, out dir, output tag,
           run tag, run label, run id, name it as, call them, name them, call the result, name the result,
           name the results, call the results, file it under, dub it, name of result, name of the result,
           name of the job, name of the folder, name of the directory, name of the file, name for the output,
           name of the simulation, tag the output, tag the run, tag the sample, label the output, label the sample,
           title the run, name the directory, call the directory, name the simulation, call the simulation,
           name the files, call the files]
  # Known words, so that none is taken for a particle of a model. scans.yaml gives them their meaning.
  scanning: [scan, scanning, scanned, sweep, vary, varying, compare, step, point, every, versus, vs, ranging,
             per point, per run]
  refused:
    code: [execute the, execute this, execute my, macro, shell command, shell script, bash, sudo, rm, curl, wget,
           chmod, ssh, eval, exec, subprocess, os.system, python, "$(", "&&", "||", pip install, delete]

# What may stand between "save" and "as" when a name follows.
saved_things: [it, this, them, everything, the, all, my, output, outputs, result, results, run, study, sample,
               events, files, data]
script_suffixes: [.c, .cc, .cpp, .cxx, .py, .sh, .exe, .bat]

refusals:
  code: Deckwright runs simulations, never code or commands from a request. Leave that part out, and run it
    yourself on the output files.

# Dropped without a trace: they do not even separate a list.
articles: [the, a, an, any, its, their, my, our, some, this, these, those, '"', "'", "`", "*", "#", "•", "·",
           "{", "}"]

# Ordinary words that carry no physics.
filler: >-
  i me we us you your it they them that which who what how there here as by via using use used uses
  i'd i'm i'll i've we'd we're we'll it's that's what's let's you'd you're you've it'd that'd it'll that'll they'll you'll here's there's
  am was were been being do does did done doing have has had can could would will shall should may might must
  please kindly pls plz thanks thank thx cheers regards best hi hello hey dear sincerely greetings morning
  afternoon ok okay well just simply simple quick quickly small little short basic plain ordinary usual normal
  typical also too so now today tomorrow first next finally afterwards additionally again only
  everything about approximately roughly around total overall complete completed full whole entire
  want wanted wish like need needed needs love hope appreciate help try trying let get got give given gives
  make made making create created creating produce produced producing production generate generated
  generating generation simulate simulated simulating simulation run ran running runs perform performing
  prepare build setup set setting settings sets up start launch go ahead compute calculate calculation estimate
  evaluate determine find obtain provide return report tell see look looking check study studying investigate
  consider take taking choose pick assume assuming apply applied applying add adding added include included
  enable enabling turn switch activate activated pass passed passing through feed send keep leave change plenty enough deckwright
  asap soon urgent urgently deadline week month year tonight master bachelor phd undergraduate lecture seminar
  school lab professor advisor team friend checking validate validation sanity benchmark search learning
  beginner started curious wondering wonder know think believe sorry bonjour hola ciao hallo folks everyone
 
  import configure specify specified state stated sample samples dataset data file files result results job
  process processes reaction channel final inclusive monte carlo mc physics workflow chain pipeline stage
  script command commands card cards input inputs deck value values option options following follows new
  test testing demo example exercise tutorial thesis paper talk class course student students project homework
  supervisor colleague group meeting work working interested possible great good nice fine very much many
  lot really actually basically sure able way thing things something type kind version default defaults
  standard corresponding corresponds respectively resulting containing contains consisting
  namely i.e when once along across way time advance
  ur im pleased glad happy grateful appreciated thankful kind warm wishes excuse apologies pardon english
  day evening everybody sir madam colleagues guys subject re fwd request question problem task goal aim purpose
  idea plan context note case assignment practical session manuscript poster proposal slide slides conference
  needing wanting asking ask asked interesting curiosity understand understanding learn teach teaching illustrate
  demonstrate demonstration explore examine verify confirm reproduce predict quantify characterise characterize
  computing computed calculating calculated estimating estimated evaluated determined obtained getting gets
  seeing knowing suppose imagine say lets preparing writing setting defined define described describe
  rough crude easy straightforward fancy special useful helpful ideally preferably
  maybe perhaps probably currently anyway however therefore thus hence lastly
  sufficient suffice suffices alright sounds seems looks whose whatever itself themselves
  bother she his her him prof mr ms mrs

filler_phrases: [whip up, spin up, knock up, knock out, cook up, rustle up, fire up, fire off, kick off, crank out,
                 churn out, put together, throw together, knock together, figure out, sort out, print out, come up with,
                 set me up with, follow up, warm up, writing up, wrapping up, finishing up, putting together, try out,
                 not only, on top, on top of that, as well, thank you, set up, no problem, no rush, no hurry,
                 if possible, if you can, in order to, at all, "i.e.", find out, carry out, work out, write out, after that,
                 my analysis, our analysis, cross check, cross checking, quick one,
                 good day, nothing fancy, no need for anything fancy, let me know, looking forward]
