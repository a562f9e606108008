# The stable codes of `deckwright check`.
unreadable: The file cannot be opened
binary-file: The file is not text
deck-too-large: The deck with its includes is past the size limit
include-loop: A file includes itself
include-too-deep: Includes nest past the limit
include-outside: An include lies outside the deck's folder, where that is forbidden
missing-include: An included file is absent
bad-directive: A `set:` or `infl:` is malformed
bad-header: A section header is corrupt, misspelt or indented too far
unknown-section: No known section has this name or a near one
duplicate-section: A section that may stand once stands twice
missing-header: Lines of one section stand in another
missing-section: A section that the run needs is absent
stray-text: Text that belongs to no keyword or card
bad-comment: A comment mark that does not work in this place
bad-indent: Indentation says one thing about a continued line and its content another
odd-character: A space that is not ASCII
long-line: Input past column 200
misspelt-keyword: A keyword is one slip from a known one
unknown-keyword: No known keyword has this name or a near one
unused-keyword: A keyword has no effect with the other settings
duplicate-keyword: A keyword is set twice
missing-keyword: A keyword that is required, or whose default is easily mistaken, is absent
missing-equals: A keyword lacks its `=`
missing-value: Nothing follows the `=`
bad-number: A number or expression is malformed
undefined-constant: A constant or `%name%` is used before it is set
bad-value: A value is none of the keyword's choices
out-of-range: A number is outside its range
unknown-particle: No such particle
table-length: A table is longer or shorter than its count says
bad-mesh: Bin edges do not rise, or the axis has no bins
too-many-bins: A tally is past the limit on bins
unit-mismatch: "`unit` does not go with `output`"
bad-material: A composition is malformed
bad-surface: A surface is malformed
bad-cell: A cell is malformed
bad-transform: A transform is malformed
bad-region: A list of cells is malformed
duplicate-number: Two cells, surfaces, materials or transforms share a number
undefined-material: No material has this number
undefined-surface: No surface or face has this number
undefined-cell: No cell has this number
undefined-transform: No transform has this number
undefined-universe: No cell belongs to this universe
circular-cell: A cell is defined through itself
no-outer-void: No cell has material -1
overlap: Two cells share space
undefined-space: Space beside a cell belongs to no cell
empty-cell: No point was found in a cell
source-outside: The source starts in the outer void or in undefined space
wrong-volume: A stated volume is far from the sampled one
not-checked: A check could not be made
mesh-misses-geometry: A tally's grid holds nothing that can score
mesh-misses-beam: The beam passes a tally's grid by
energy-range: A tally's energy bins leave out the source energy
log-mesh-from-zero: Logarithmic bins start at or below zero
missing-volume: A result per volume is asked of a cell with no volume
not-transported: A scored particle is not transported
shared-file: Two outputs have one file name
density-sign: A density is implausible in the unit that its sign selects
below-cutoff: The source energy is below the particle's cut-off
field-off: A field is defined and not switched on
