# `units` and `output` say what a result means. Every unit is per source particle. `per_volume` marks
# a unit that needs cell volumes, and `icntl` the only run modes in which a tally is read.
T-Track:
  manual: "7.1"
  about: Fluence in a volume, from track lengths
  uses: [place, energy, angle, selection, multiplier, result, drawing, combining]
  axes: [eng, reg, x, y, z, r, t, tet, rad, deg, xy, yz, xz, rz, dchain]
  units:
    1: {quantity: fluence, unit: 1/cm², per_volume: true}
    2: {quantity: fluence spectrum, unit: 1/cm²/MeV, per_volume: true}
    3: {quantity: fluence per lethargy, unit: 1/cm², per_volume: true}
    4: {quantity: summed track length, unit: cm}
    11: {quantity: fluence rate, unit: 1/cm²/ns, per_volume: true}
    12: {quantity: fluence rate spectrum, unit: 1/cm²/MeV/ns, per_volume: true}
    13: {quantity: fluence rate per lethargy, unit: 1/cm²/ns, per_volume: true}
    14: {quantity: summed track length per time, unit: cm/ns}
T-Cross:
  manual: "7.2"
  about: Current or fluence through a surface
  uses: [place, angle, selection, multiplier, dump, let, result, drawing, combining]
  axes: [eng, let, reg, x, y, z, r, cos, the, t, xy, yz, xz, rz]
  units:
    1: {quantity: crossings per area, unit: 1/cm²}
    2: {quantity: spectrum of crossings, unit: 1/cm²/MeV}
    3: {quantity: crossings per lethargy, unit: 1/cm²}
    4: {quantity: crossings per solid angle, unit: 1/cm²/sr}
    5: {quantity: spectrum per solid angle, unit: 1/cm²/MeV/sr}
    6: {quantity: crossings per lethargy and solid angle, unit: 1/cm²/sr}
    11: {quantity: rate of crossings, unit: 1/cm²/ns}
    12: {quantity: rate spectrum, unit: 1/cm²/MeV/ns}
    13: {quantity: rate per lethargy, unit: 1/cm²/ns}
    14: {quantity: rate per solid angle, unit: 1/cm²/sr/ns}
    15: {quantity: rate spectrum per solid angle, unit: 1/cm²/MeV/sr/ns}
    16: {quantity: rate per lethargy and solid angle, unit: 1/cm²/sr/ns}
  groups:
    - keywords:
        reg: {type: integer, need: required, min: 1, rows: true, when: {mesh: [reg]}, about: "Boundaries; r-from, r-to and area in cm² of each follow"}
        e-type: {type: mesh, unit: MeV, about: Bins in energy}
        enclos: {default: 0, choices: [0, 1], about: 1 scores on all faces of each bin}
        output:
          need: expected
          about: What a crossing scores
          choices:
            flux: fluence (each crossing counts 1/cos θ)
            current: current (each crossing counts 1)
            f-curr: forward current
            b-curr: backward current
            o-curr: current summed over energy
            of-curr: forward current summed over energy
            ob-curr: backward current summed over energy
            a-curr: current by angle
            oa-curr: current by angle, summed over energy
            a-flux: fluence by angle
            oa-flux: fluence by angle, summed over energy
T-Point:
  manual: "7.3"
  about: Neutron or photon fluence at points or on rings
  uses: [energy, selection, multiplier, result, drawing, combining]
  axes: [eng, t]
  units:
    1: {quantity: fluence, unit: 1/cm²}
    2: {quantity: fluence spectrum, unit: 1/cm²/MeV}
    3: {quantity: fluence per lethargy, unit: 1/cm²}
    11: {quantity: fluence rate, unit: 1/cm²/ns}
    12: {quantity: fluence rate spectrum, unit: 1/cm²/MeV/ns}
    13: {quantity: fluence rate per lethargy, unit: 1/cm²/ns}
  groups:
    - keywords:
        point: {type: integer, min: 1, rows: true, about: "Points; x, y, z and r0 of each follow"}
        ring: {type: integer, min: 1, rows: true, about: "Rings; axis, ar, rr and r0 of each follow"}
T-Adjoint:
  manual: "7.4"
  about: Photon fluence from a backward run
  uses: [place, energy, selection, multiplier, result, drawing, combining]
  axes: [eng, reg, x, y, z, r, t, xy, yz, xz, rz]
  units:
    1: {quantity: fluence, unit: 1/cm², per_volume: true}
  groups:
    - keywords:
        m-source: {type: integer, default: 1, about: Sources}
        e-smin: {default: 0.58, unit: MeV, about: Lowest energy of the real source}
        e-smax: {default: 0.62, unit: MeV, about: Highest energy of the real source}
T-Deposit:
  manual: "7.5"
  about: Deposited energy, dose or pulse height
  uses: [place, selection, mother, let, lattice, result, drawing, combining]
  axes: [eng, reg, x, y, z, r, t, tet, xy, yz, xz, rz, t-eng, eng-t]
  units:
    0: {quantity: absorbed dose, unit: Gy, per_volume: true, output: dose}
    1: {quantity: energy per volume, unit: MeV/cm³, per_volume: true, output: dose}
    2: {quantity: deposited energy, unit: MeV, output: dose}
    3: {quantity: histories in each bin of deposited energy, unit: "1", output: deposit}
    4: {quantity: histories in each bin of deposited energy per time, unit: 1/ns, output: deposit}
    5: {quantity: energy per volume, unit: J/m³, per_volume: true, output: dose}
  groups:
    - keywords:
        output:
          need: expected
          about: What is scored
          choices: {dose: mean deposited energy, deposit: pulse height (the energy left by each history)}
        e-type: {type: mesh, need: required, when: {output: [deposit]}, unit: MeV, about: Bins in deposited energy}
        deposit: {default: 0, choices: [0, 1], about: Each particle's share of the total pulse (0) or its own pulse (1)}
        dedxfnc: {default: 0, choices: [0, 1, 2], about: "Weight by a routine: as shipped, Q(L) (1) or biological dose (2)"}
        dresol: {default: 0, unit: MeV, about: Constant part of the resolution; σ² = dresol² + dfano·E}
        dfano: {default: 0, unit: MeV, about: Part of the resolution that grows with energy}
        ncond ncell: {type: integer, rows: true, about: Rows of conditions and of weights with reg = weightsum}
T-Deposit2:
  manual: "7.6"
  about: Energies that one history leaves in two cells
  uses: [place, selection, result, drawing, combining]
  axes: [eng1, eng2, t, e12, e21, t-e1, t-e2, e1-t, e2-t]
  units:
    1: {quantity: histories, unit: "1"}
    2: {quantity: histories per time, unit: 1/ns}
  groups:
    - keywords:
        e1-type e2-type: {type: mesh, need: required, unit: MeV, about: Bins in the energy left in each cell}
        letmat1 letmat2: {type: integer, about: Material in which LET is computed}
        dedxfnc1 dedxfnc2: {default: 0, choices: [0, 1, 2], about: Weight by a routine}
        dresol1 dresol2 dfano1 dfano2: {default: 0, unit: MeV, about: Resolution; σ² = dresol² + dfano·E}
T-Heat:
  manual: "7.7"
  about: Heating by the kerma approximation; T-Deposit has replaced it
  uses: [place, selection, result, drawing, combining]
  axes: [reg, x, y, z, r, eng, xy, yz, xz, rz]
  units:
    0: {quantity: absorbed dose, unit: Gy, per_volume: true}
    1: {quantity: energy per volume, unit: MeV/cm³, per_volume: true}
    2: {quantity: deposited energy, unit: MeV}
    3: {quantity: histories (unconfirmed), unit: "1"}
  groups:
    - keywords:
        output:
          about: How finely the heat is split
          choices: {heat: total heat, simple: heat by mechanism, all: heat by mechanism and particle}
        electron: {default: 0, choices: [0, 1], about: Photon kerma (0) or transported electrons (1)}
    - manual: unconfirmed
      keywords:
        e-type: {type: mesh, unit: MeV, about: May belong to earlier versions}
        deposit: {type: integer, about: May belong to earlier versions}
T-Yield:
  manual: "7.8"
  about: Nuclides produced
  uses: [place, selection, mother, result, drawing, combining]
  axes: [reg, x, y, z, r, tet, xy, yz, xz, rz, mass, charge, chart, dchain]
  units:
    1: {quantity: nuclei, unit: "1"}
    2: {quantity: nuclei per volume, unit: 1/cm³, per_volume: true}
  groups:
    - keywords:
        output:
          default: product
          about: When a nucleus counts
          choices: {product: nuclei where they are made, cutoff: nuclei where they stop}
        nucleus: {type: integer, words: [all], default: all, rows: true, about: How many products count; their names follow}
        info: {choices: [0, 1], about: Mark stable nuclides on the chart}
        elastic: {default: 1, choices: [-1, 0, 1], about: Elastic recoils count (1) or not (0); -1 subtracts the target}
        mxnuclei: {type: integer, default: 3000, about: Most nuclides; 0 for all}
        special: {type: integer, default: 0, about: Repeats of each reaction}
        ndata: {default: 2, choices: [0, 1, 2, 3], about: Where activation data replace the models}
T-Product:
  manual: "7.9"
  about: Particles produced
  uses: [place, energy, angle, selection, mother, dump, let, result, drawing, combining]
  axes: [eng, let, reg, x, y, z, r, t, tet, cos, the, xy, yz, xz, rz]
  units:
    1: {quantity: particles, unit: "1"}
    2: {quantity: particles per volume, unit: 1/cm³, per_volume: true}
    3: {quantity: spectrum, unit: 1/MeV}
    4: {quantity: spectrum per volume, unit: 1/cm³/MeV, per_volume: true}
    5: {quantity: particles per lethargy, unit: "1"}
    6: {quantity: particles per lethargy and volume, unit: 1/cm³, per_volume: true}
    11: {quantity: rate, unit: 1/ns}
    12: {quantity: rate per volume, unit: 1/cm³/ns, per_volume: true}
    13: {quantity: rate spectrum, unit: 1/MeV/ns}
    14: {quantity: rate spectrum per volume, unit: 1/cm³/MeV/ns, per_volume: true}
    15: {quantity: rate per lethargy, unit: 1/ns}
    16: {quantity: rate per lethargy and volume, unit: 1/cm³/ns, per_volume: true}
    21: {quantity: particles per solid angle, unit: 1/sr}
    22: {quantity: particles per volume and solid angle, unit: 1/cm³/sr, per_volume: true}
    23: {quantity: spectrum per solid angle, unit: 1/MeV/sr}
    24: {quantity: spectrum per volume and solid angle, unit: 1/cm³/MeV/sr, per_volume: true}
    25: {quantity: particles per lethargy and solid angle, unit: 1/sr}
    26: {quantity: "particles per lethargy, volume and solid angle", unit: 1/cm³/sr, per_volume: true}
    31: {quantity: rate per solid angle, unit: 1/ns/sr}
    32: {quantity: rate per volume and solid angle, unit: 1/cm³/ns/sr, per_volume: true}
    33: {quantity: rate spectrum per solid angle, unit: 1/MeV/ns/sr}
    34: {quantity: rate spectrum per volume and solid angle, unit: 1/cm³/MeV/ns/sr, per_volume: true}
    35: {quantity: rate per lethargy and solid angle, unit: 1/ns/sr}
    36: {quantity: "rate per lethargy, volume and solid angle", unit: 1/cm³/ns/sr, per_volume: true}
  groups:
    - keywords:
        output:
          default: nuclear
          about: Which origin counts
          choices:
            source: source particles
            nuclear: products of nuclear reactions, elastic ones included
            nonela: products of non-elastic reactions
            elastic: products of elastic scattering
            decay: decay products
            fission: fission products
            atomic: products of atomic interactions
        primary: {default: 1, choices: [0, 1], about: The surviving projectile counts too}
T-DPA:
  manual: "7.10"
  about: Radiation damage as displacements per atom
  uses: [place, selection, mother, result, drawing, combining]
  axes: [eng, reg, x, y, z, r, tet, xy, yz, xz, rz]
  units:
    1: {quantity: displacements per atom, unit: 1e-24 DPA, per_volume: true}
    2: {quantity: displacements per atom, unit: DPA, per_volume: true}
  groups:
    - keywords:
        output:
          about: What is scored
          choices: {dpa: total damage, simple: unconfirmed, all: unconfirmed}
        idpa: {default: 0, choices: [0, 1], about: NRT model (0) or with recombination (1)}
    - manual: unconfirmed
      keywords:
        e-type: {type: mesh, unit: MeV, about: Bins in energy}
        library: {type: integer, rows: true, about: May belong to earlier versions}
T-LET:
  manual: "7.11"
  about: Track length or dose by linear energy transfer
  uses: [place, selection, let, result, drawing, combining]
  axes: [let, reg, x, y, z, r, xy, yz, xz, rz]
  units:
    1: {quantity: track length per LET, unit: cm/(keV/µm)}
    2: {quantity: deposited energy per LET, unit: MeV/(keV/µm)}
    3: {quantity: track length per ln LET, unit: cm}
    4: {quantity: deposited energy per ln LET, unit: MeV}
    5: {quantity: track length in each bin, unit: cm}
    6: {quantity: deposited energy in each bin, unit: MeV}
    7: {quantity: fluence per LET, unit: 1/cm²/(keV/µm), per_volume: true}
    8: {quantity: energy per volume and LET, unit: MeV/cm³/(keV/µm), per_volume: true}
    9: {quantity: fluence per ln LET, unit: 1/cm², per_volume: true}
    10: {quantity: energy per volume and ln LET, unit: MeV/cm³, per_volume: true}
    11: {quantity: fluence in each bin, unit: 1/cm², per_volume: true}
    12: {quantity: energy per volume in each bin, unit: MeV/cm³, per_volume: true}
    13: {quantity: "L·f(L), the frequency distribution of LET", unit: "1", normalised: true}
    14: {quantity: "L·d(L), the dose distribution of LET", unit: keV/µm, normalised: true}
  groups:
    - keywords:
        l-type: {type: mesh, need: required, unit: keV/µm, about: Bins in LET}
T-SED:
  manual: "7.12"
  about: Energy left in microscopic sites
  uses: [place, selection, let, result, drawing, combining]
  axes: [sed, reg, x, y, z, r, xy, yz, xz, rz]
  units:
    1: {quantity: track length per site energy, unit: cm/(se-unit)}
    2: {quantity: deposited energy per site energy, unit: MeV/(se-unit)}
    3: {quantity: track length per ln site energy, unit: cm}
    4: {quantity: deposited energy per ln site energy, unit: MeV}
    5: {quantity: track length in each bin, unit: cm}
    6: {quantity: deposited energy in each bin, unit: MeV}
    7: {quantity: "y·f(y), the frequency distribution", unit: "1", normalised: true}
    8: {quantity: "y·d(y), the dose distribution", unit: se-unit, normalised: true}
  groups:
    - keywords:
        se-type: {type: mesh, need: required, about: Bins in the quantity that se-unit names}
        se-unit:
          about: Quantity in a site
          choices: {0: number of ionisations and excitations, 1: energy in MeV, 2: lineal energy in keV/µm, 3: specific energy in Gy}
        model: {default: 0, choices: [0, 1], about: Older or newer microdosimetric function}
        cdiam: {default: 1, unit: µm, about: Diameter of a site}
        rhomat: {default: 1, unit: g/cm³, about: Density of letmat}
T-Time:
  manual: "7.13"
  about: Particles that stop, escape or decay, by time
  uses: [place, energy, selection, dump, result, drawing, combining]
  axes: [t, eng, reg, x, y, z, r, xy, yz, xz, rz]
  units:
    1: {quantity: particles, unit: "1"}
    2: {quantity: rate, unit: 1/ns}
    3: {quantity: rate per volume, unit: 1/ns/cm³, per_volume: true}
    4: {quantity: rate spectrum per volume, unit: 1/ns/cm³/MeV, per_volume: true}
  groups:
    - keywords:
        t-type: {type: mesh, need: expected, unit: ns, about: Bins in time}
        output:
          need: expected
          about: Which end counts
          choices: {all: every end, cutoff: particles at their cut-off, escape: escaping particles, decay: decaying particles}
T-Interact:
  manual: "7.14"
  about: Interactions
  aliases: [T-Star]
  uses: [place, selection, mother, lattice, result, drawing, combining]
  axes: [eng, reg, x, y, z, r, t, act, xy, yz, xz, rz]
  units:
    1: {quantity: interactions per volume, unit: 1/cm³, per_volume: true}
    2: {quantity: interactions per volume and energy, unit: 1/cm³/MeV, per_volume: true}
    11: {quantity: interaction rate per volume, unit: 1/cm³/ns, per_volume: true}
    12: {quantity: interaction rate per volume and energy, unit: 1/cm³/MeV/ns, per_volume: true}
  groups:
    - keywords:
        e-type: {type: mesh, need: expected, unit: MeV, about: Bins in the projectile's energy}
        morp: {default: mean, choices: [mean, prob], about: Mean number or its distribution over histories}
        maxact: {type: integer, default: 100, about: Highest number in that distribution}
        output:
          need: expected
          about: Which interactions count
          choices:
            all: all reactions
            decay: decays
            elastic: elastic scattering
            nuclear: non-elastic nuclear reactions
            fission: fissions
            absorption: absorptions
            heavyion: heavy-ion reactions
            transmut: reactions that change the target nuclide
            atomic: atomic interactions but multiple scattering
            deltaray: delta rays
            knockelec: knock-on electrons from electrons and positrons
            atmflu: fluorescence
            auger: Auger emission
            brems: bremsstrahlung
            photoelec: photoelectric absorption
            compton: Compton scattering
            pairprod: pair production
            annih: positron annihilation
            ts_hit: all track-structure events
            ts_ioniz: track-structure ionisations
            ts_bio: track-structure events that can damage DNA
            ts_w: track-structure events that free an electron
            ets_elast: elastic events of the electron model
            ets_ioniz: ionisations of the electron model
            ets_e-exc: electronic excitations of the electron model
            ets_dea: dissociative attachments of the electron model
            ets_v-exc: vibrational excitations of the electron model
            ets_p-exc: phonon excitations of the electron model
            ets_r-exc: rotational excitations of the electron model
            ets_plasmon: plasmons of the electron model
            ets_ioniz_e-exc: ionisations and electronic excitations of the electron model
            ets_hit: all events of the electron model
            kurbuc_elast: elastic events of KURBUC
            kurbuc_ioniz: ionisations of KURBUC
            kurbuc_e-exc: excitations of KURBUC
            kurbuc_e-cap: electron captures of KURBUC
            kurbuc_ioniz_e-exc_e-cap: ionisations, excitations and captures of KURBUC
            kurbuc_e-stp: electron losses of KURBUC
            kurbuc_hit: all events of KURBUC
            its_elas: elastic events of ITSART
            its_ioniz: ionisations of ITSART
            its_e-exc: excitations of ITSART
            its_ioniz_e-exc: ionisations and excitations of ITSART
            its_hit: all events of ITSART
T-Dchain:
  manual: "7.15"
  about: Input for the activation code DCHAIN
  uses: [place, selection, result, drawing, combining]
  groups:
    - keywords:
        timeevo: {type: integer, need: expected, rows: true, about: "Steps; the length, its unit and the relative beam power of each follow"}
        outtime: {type: integer, need: expected, rows: true, about: Output times; negative ones count from the end of irradiation}
        amp: {default: 1, unit: 1/s, about: Source particles per second}
        target: {type: integer, default: 0, rows: true, about: 1 is followed by the targets' volumes and compositions}
        tg-list: {type: integer, rows: true, repeats: true, about: Nuclides of one target}
        ndata: {default: 2, choices: [0, 1, 2, 3], about: Where activation data replace the models}
        iredufmt: {default: 1, choices: [0, 1], about: Compact flux and yield files}
        iertdcho: {default: 1, choices: [0, 1], about: Carry statistical errors through the decay chains}
        itdecs itdecn: {default: 1, choices: [0, 1], about: Burn-up of the target by spallation and by slow neutrons}
        inxslib: {type: integer, default: 100, about: Neutron activation library}
        idcylib: {type: integer, default: 5, about: Decay library}
        acmin: {default: 0, unit: Bq, about: Weakest activity reported}
        istabl: {default: 0, choices: [0, 1], about: Report stable nuclides}
        mxnuclei: {type: integer, default: 3000, about: Most nuclides; 0 for all}
        iphtout: {type: integer, default: 0, about: "Which decay radiation is written as a [Source]"}
        iaonucl: {type: integer, default: 0, rows: true, about: Nuclides to plot}
        aonucl aoreg: {type: text, rows: true, about: Nuclides and cells to plot}
        dversion: {default: 1, choices: [0, 1, 2], about: Version of DCHAIN}
        hnxslib hdcylib: {type: text, about: Names of the user's own libraries}
        ? >-
          imode jmode idivs iregon inmtcf ichain isomtr ifisyd ifisye iyild iggrp ibetap igsdef igsorg
          ebeam prodnp iwrtchn chrlvth iwrchdt iwrchss idosecf ixsrall irdonce foamvals ipltmode ipltaxis
          iprtb2
        : {about: "Passed on to DCHAIN, whose manual describes it"}
    - manual: unconfirmed
      keywords:
        itstep itout iprtb1 iprtb3 rprtb2: {about: May be passed on to DCHAIN}
T-WWG:
  manual: "7.16"
  about: Generates a [Weight Window] section
  uses: [place, energy, selection, result, drawing, combining]
  axes: [wwg, eng, reg, tet, t, x, y, z, xy, yz, xz]
  groups:
    - keywords:
        unit: {default: 1, choices: [1], about: Fluence in 1/cm²}
        pedestal: {default: 0.1, about: Quantile of the fluence that floors the windows}
        normww: {default: -2, choices: [-2, -1, 0, 1, 2], about: Balance over energies (1) and particles (2)}
        wwmax: {default: 0.99, about: Highest lower bound}
        chwei(i): {default: 0, index: [1, 3], about: Bias towards histories marked by counter i}
        chplane: {default: all, choices: [all, xy, yz, xz], about: Plane in which that bias is normalised}
        elowthre: {default: 0, unit: MeV, about: Windows are raised below this energy}
        elowbias: {default: 5, about: Factor by which they are raised}
T-WWBG:
  manual: "7.17"
  about: Generates a [WW Bias] section
  icntl: [15]
  uses: [place, selection, result, drawing]
  axes: [wwbg, reg, xy, yz, xz]
  groups:
    - keywords:
        e-type: {type: mesh, unit: MeV, about: Bins in energy}
        x0 y0 z0 x1 y1 z1: {unit: cm, about: Ends of the cylinders' axis}
        n-mesh: {type: integer, about: Nested cylinders}
        r-mesh z-mesh: {type: text, rows: true, unit: cm, about: Growth of each cylinder}
        f-mesh: {type: text, rows: true, about: Bias in each cylinder and outside}
        r-out: {default: 0, unit: cm, about: Radius to which the outer void is pushed}
T-Volume:
  manual: "7.18"
  about: Cell volumes by Monte Carlo integration
  icntl: [14]
  uses: [place, result]
  groups:
    - keywords:
        s-type: {need: expected, choices: {1: sphere, 2: box}, about: Shape that encloses the cells}
        x0 y0 z0 x1 y1 z1 r0: {unit: cm, about: "Centre and radius, or faces, of that shape"}
        method: {default: 0, choices: [0, 1], about: By tracks (0) or by points (1)}
        r-out: {default: 0, unit: cm, about: Radius to which the outer void is pushed}
T-Userdefined:
  manual: "7.19"
  about: Whatever the user's compiled routine scores
  groups:
    - keywords:
        file: {type: text, repeats: true, about: Output files}
        nudtvar: {type: integer, default: 0, about: Numbers passed to the routine}
        udtvar(i): {default: 0, about: One such number}
        udtpara0 udtpara1 udtpara2 udtpara3 udtpara4 udtpara5 udtpara6 udtpara7 udtpara8 udtpara9: {about: Earlier form of udtvar}
T-Gshow:
  manual: "7.20"
  about: A slice of the geometry
  icntl: [7]
  uses: [place, result, drawing]
  axes: [xy, yz, xz]
  groups:
    - keywords:
        output:
          default: 2
          about: What is drawn
          choices:
            1: outlines
            2: outlines and colours
            3: outlines and material names
            4: outlines, colours and material names
            5: outlines and cell names
            6: outlines, colours and cell names
            7: outlines and lattice indices
            8: outlines, colours and lattice indices
            9: nothing
            10: colours as pixels
T-Rshow:
  manual: "7.21"
  about: A slice of the geometry, coloured by given values
  icntl: [9]
  uses: [place, result, drawing]
  axes: [xy, yz, xz]
  groups:
    - keywords:
        reg: {type: regions, about: Cells}
        value: {type: block, about: Starts a table of reg and val}
        output:
          about: What is drawn
          choices: {1: outlines, 2: outlines and material names, 3: outlines and cell names, 4: outlines and lattice indices}
T-3Dshow:
  manual: "7.22"
  about: A perspective view of the geometry
  icntl: [11]
  uses: [result, drawing]
  groups:
    - keywords:
        output:
          default: 3
          about: What is drawn
          choices: {0: a draft, 1: outlines, 2: colours, 3: outlines and colours}
        material matinbox: {type: integer, words: [all], default: all, rows: true, about: "How many materials are shown, at large and in the boxes; their numbers follow"}
        reg reginbox: {type: regions, about: "Cells shown, at large and in the boxes"}
        x0 y0 z0: {default: 0, unit: cm, about: Point looked at}
        e-the: {default: 80, unit: degree, about: Polar angle of the eye}
        e-phi: {default: 140, unit: degree, about: Azimuth of the eye}
        e-dst: {default: 10 w-dst, unit: cm, about: Distance of the eye}
        l-the l-phi l-dst: {default: as the eye, about: Place of the light}
        w-wdt w-hgt: {default: 100, unit: cm, about: Size of the frame}
        w-dst: {default: 200, unit: cm, about: Distance of the frame}
        w-mnw w-mnh: {type: integer, default: 100, about: Pixels}
        w-ang: {default: 0, unit: degree, about: Tilt of the frame}
        heaven: {default: y, choices: [x, -x, y, -y, z, -z], about: Which way is up}
        mirror: {type: integer, default: 0, about: -1 swaps left and right}
        line: {default: 0, choices: [0, 1], about: Outline cells as well as materials}
        r-out: {default: 50000, unit: cm, about: Radius to which the outer void is pushed}
        shadow: {type: integer, default: 0, about: Depth of shadows}
        bright: {default: 0.8, about: Brightest shade}
        dark: {default: 0.2, about: Darkest shade}
        box: {type: integer, default: 0, rows: true, about: Transparent boxes; their corners follow}
        axishow: {default: 1, choices: [0, 1, 2], about: Size of the drawn axes}
T-4Dtrack:
  manual: "7.23"
  about: Particle tracks for the viewer PHIG-3D
  uses: [selection, result]
  groups:
    - keywords:
        reg: {type: regions, default: all, about: Cells}
        stepminem: {default: 0, unit: cm, about: Shortest recorded step of electrons and photons}
        skiprate: {default: 0, about: Share of points left out}
        skiprate-of(i): {default: 0, about: The same for the particle of kf code i}
        historymax: {type: integer, about: Most histories}
        historyfile: {type: text, about: File that lists the histories to record}
        format: {default: t4d, choices: [t4d, pict], about: File format}
        verbose: {default: 1, choices: [0, 1, 2], about: Detail}
        precision: {type: integer, default: 6, about: Digits}
        pinnedoption: {default: 0, choices: [0, 1, 2], about: Keep stopped nuclei (1) or listed particles (2) in view}
        pinnedtimeoption: {default: 0, choices: [0, 1, 2], about: "For a fixed time, or one linear or logarithmic in the half-life"}
        pinnedtimefix: {default: 10, unit: ns, about: The fixed time}
        ahalf bhalf: {about: Slope and offset of that time}
        halflifemin halflifemax: {type: text, about: "Range of half-lives, with a unit"}
        pinnedparticles: {type: particles, about: Particles kept in view}
