import pytest

from deckwright.collider.ufo import read_model
from deckwright.study import approval

PARTICLES = """
open({ran!r}, "w").close()
G = Particle(pdg_code=21, name='G', antiname='G', spin=3, mass=Param.ZERO, width=Param.ZERO, charge=0)
uq = Particle(pdg_code=2, name='uq', antiname='uq~', spin=2, mass=Param.ZERO, width=Param.ZERO, charge=2/3)
X = Particle(pdg_code=9000001, name='Xd', antiname='Xd~', spin=2, mass=Param.MX, width=Param.ZERO, charge=0)
gh = Particle(pdg_code=82, name='gh', antiname='gh~', spin=-1, mass=Param.ZERO, width=Param.ZERO, charge=0)
"""
PARAMETERS = """
ZERO = Parameter(name='ZERO', nature='internal', value='0.0')
MX = Parameter(name='MX', nature='external', value=400., lhablock='MASS', lhacode=[9000001])
gX = Parameter(name='gX', nature='external', value=0.25, lhablock='DMINPUTS', lhacode=[2], texname='\\g')
"""
REQUEST = 'g g > xd xd~ at 13 TeV with the UFO model "./my model"'


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "my model").mkdir()
    (folder / "particles.py").write_text(PARTICLES.format(ran=str(tmp_path / "ran")))
    (folder / "parameters.py").write_text(PARAMETERS)
    (folder / "coupling_orders.py").write_text("DM = CouplingOrder(name='DM')")
    (folder / "py3_model.pkl").write_bytes(b"a cache that MadGraph would unpickle")
    return folder


def test_particles_get_the_names_that_madgraph_gives_them(folder):
    particles = read_model(folder).particles
    assert {label: particle.charge for label, particle in particles.items()} == {
        "g": 0,
        "u": 2,
        "u~": -2,
        "xd": 0,
        "xd~": 0,
    }


def test_a_model_is_planned_without_being_run(plan, folder, tmp_path):
    result = plan(f"{REQUEST}, gX = 0.5, plot the MET")
    assert result.status == "ready"
    assert not (tmp_path / "ran").exists()
    assert {"import model ./models/user_model", "set param_card dminputs 2 0.5"} <= set(plan.deck())
    assert any("first job" in note for note in result.findings)
    assert result.spec["analysis"]["invisible"] == [9000001]
    assert not any(name.endswith(".pkl") for name in result.decks)


def test_a_models_own_h_is_not_renamed_to_its_higgs(plan, folder):
    scalar = "{0} = Particle(pdg_code={1}, name='{0}', antiname='{0}', spin=1, charge=0, "
    scalar += "mass=Param.MX, width=Param.ZERO)"
    with (folder / "particles.py").open("a") as particles:
        particles.write("\n".join([scalar.format("h0", 25), scalar.format("h", 9000002)]))
    assert plan(REQUEST.replace("xd xd~", "h h")).spec["processes"] == ["g g > h h"]


def test_a_changed_model_needs_a_new_approval(plan, folder):
    approval.approve(plan.study, plan(REQUEST))
    assert approval.is_approved(plan.study, plan.again())
    (folder / "couplings.py").write_text("import os")
    assert not approval.is_approved(plan.study, plan.again())


def test_its_masses_set_the_threshold(plan, folder):
    assert plan(REQUEST.replace("13 TeV", "700 GeV")).reasons[0].code == "threshold"


def test_a_model_that_must_be_run_to_be_read_is_refused(plan, folder):
    (folder / "parameters.py").write_text(PARAMETERS.replace("400.", "compute()"))
    assert plan(REQUEST).reasons[0].code == "bad_ufo"
