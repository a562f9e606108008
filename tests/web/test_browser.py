"""`deckwright serve` from the wheel, in a real browser, with a real engine."""

import http.client
import io
import re
import shutil
import signal
import socket
import subprocess
import sys
import time
import zipfile
from typing import NamedTuple
from urllib.parse import urlsplit

import psutil
import pytest
from playwright.sync_api import expect, sync_playwright
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from deckwright.resources import ROOT
from deckwright.study import background
from deckwright.study.paths import Study

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("web")]
MARKUP = "<i id=planted>x</i> **bold** ![a](planted.png) [b](planted) :red[c] $d^2$"
PATIENCE_MS = 300_000  # only a failing test waits so long


class Server(NamedTuple):
    folder: object
    process: object
    address: str
    port: int
    token: str

    def status(self, path, method="GET"):
        connection = http.client.HTTPConnection("127.0.0.1", self.port)
        connection.request(method, path)
        with connection.getresponse() as response:
            return response.status


@pytest.fixture(scope="module")
def server(new_folder, tmp_path_factory):
    site = tmp_path_factory.mktemp("wheel")
    subprocess.run([sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", site, ROOT], check=True)
    zipfile.ZipFile(next(site.glob("*.whl"))).extractall(site)
    folder = new_folder(PYTHONPATH=str(site))
    # The user's own Streamlit settings must not open the page up.
    folder.write(
        ".streamlit/config.toml", '[browser]\ngatherUsageStats = true\n[server]\naddress = "0.0.0.0"\n'
    )
    with folder.start("deckwright", "serve", "--cores", "1") as process:
        try:
            address = re.search(r"http\S+", process.stdout.readline())[0]
            yield Server(folder, process, address, urlsplit(address).port, urlsplit(address).path.strip("/"))
        finally:
            process.send_signal(signal.SIGINT)
        assert "Traceback" not in process.communicate()[1]
    assert process.returncode == 0


@pytest.fixture(scope="module")
def browser():
    found = filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome")))
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=next(found, None),  # `make browser` installs one
            args=["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
        )


@pytest.fixture
def visit(browser, server):
    """Opens a tab. No tab may ask for anything outside the page's own address."""
    asked = []
    with browser.new_context() as context:
        context.set_default_timeout(PATIENCE_MS)
        expect.set_options(timeout=PATIENCE_MS)
        context.on("request", lambda request: asked.append(request.url))
        context.on(
            "console", lambda message: "Content Security" in message.text and asked.append(message.text)
        )

        def tab(path=""):
            (page := context.new_page()).goto(server.address + path)
            return page

        yield tab
    assert [url for url in asked if not url.startswith((server.address, "data:", "blob:"))] == []
    assert not [url for url in asked if "planted" in url]


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


@pytest.mark.engine
def test_a_request_is_answered_approved_run_and_plotted(server, visit):
    page, study = visit(), Study("bragg", server.folder.path)
    page.get_by_label("Request", exact=True).fill(
        "Proton beam into a 20 cm water cube on Geant4. Depth-dose curve in 2 mm bins, 300 protons, seed 1."
    )
    page.get_by_label("Name", exact=True).fill("bragg")
    button(page, "Plan").click()
    expect(page.locator(".question")).to_contain_text("energy")
    expect(page.locator("ruby.claimed", has_text="water").locator("rt")).to_have_text("body")

    page.get_by_label("Your answer").fill("100 MeV")
    button(page, "Send").click()
    expect(page.get_by_role("row", name="Energy 100 MeV user")).to_be_visible()
    page.get_by_role("tab", name="Decks").click()
    expect(page.get_by_test_id("stCode")).to_contain_text(re.compile(r"e0 = 100\b"))
    assert not study.approval.exists() and not study.run("nominal").exists()

    button(page, "Approve and run").click()
    expect(page.locator(".badge.running, .badge.done")).to_be_visible()
    page.close()
    while background.is_busy(study):
        time.sleep(0.2)
    assert study.report.is_file(), background.trouble(study)
    assert "deckwright/shipped" in (study.state / "snakemake.log").read_text()

    page = visit("studies")
    expect(page.frame_locator("iframe").get_by_role("heading", name="bragg")).to_be_visible()
    page.get_by_role("link", name="bragg").click()
    reach = page.get_by_role("row", name="Distal 80% range").get_by_role("cell").nth(1).inner_text()
    assert float(reach.split()[0]) == pytest.approx(7.72, abs=0.2)  # NIST PSTAR
    plot = page.get_by_test_id("stImage").locator("img").first
    expect(plot).not_to_have_js_property("naturalWidth", 0)
    media = urlsplit(plot.evaluate("image => image.src")).path
    assert (server.status(media), server.status(media.replace(f"/{server.token}", ""))) == (200, 403)
    with page.expect_download() as download:
        page.get_by_role("button", name="All results").click()
    fetched = urlsplit(download.value.url).path
    assert server.status(fetched.removeprefix(f"/{server.token}")) == 403
    archive = zipfile.ZipFile(io.BytesIO(download.value.path().read_bytes()))
    assert archive.read("bragg/summary.csv") == study.table.read_bytes()
    assert not [name for name in archive.namelist() if ".state" in name]


def test_markup_in_a_request_a_deck_or_the_chat_stays_text(visit):
    page = visit()
    page.get_by_label("Request", exact=True).fill(f"100 MeV protons into water {MARKUP}")
    button(page, "Plan").click()
    expect(page.locator(".request")).to_be_visible()
    shown = page.locator(".request").evaluate(
        "p => [...p.childNodes].map(node => (node.firstChild ?? node).textContent).join('')"
    )
    assert MARKUP in shown
    acted = "#planted, img[src*=planted], a[href*=planted], strong, .katex"
    assert page.locator(acted).count() == 0

    page.get_by_role("link", name="Deck", exact=True).click()
    deck = {
        "name": "**bold**.inp",
        "mimeType": "text/plain",
        "buffer": f"[Source]\nproj = {MARKUP}\n".encode(),
    }
    page.get_by_label("The deck").locator("input").set_input_files(deck)
    expect(page.locator(".listing")).to_contain_text(f"proj = {MARKUP}")
    assert page.locator(acted).count() == 0

    page.get_by_role("link", name="Chat", exact=True).click()
    page.get_by_test_id("stChatInputTextArea").fill(MARKUP)
    page.get_by_test_id("stChatInputSubmitButton").click()
    expect(page.get_by_test_id("stChatMessage").first).to_contain_text(MARKUP)
    assert page.locator(acted).count() == 0


def test_no_token_no_page(server, browser):
    with browser.new_page() as page:
        assert page.goto(f"http://127.0.0.1:{server.port}/").status == 403
        assert page.inner_text("body").strip() == "Open the whole address that `deckwright serve` printed."
    for prefix in ("", "/" + "0" * 32, f"/{server.token[:-1]}", f"/{server.token}0", "/%C3%A9"):
        for route in ("/", "/_stcore/health", "/_stcore/host-config", "/_stcore/metrics", "/media/a.png"):
            assert server.status(prefix + route) == 403
        assert server.status(f"{prefix}/_stcore/upload_file/a/b", "PUT") == 403
        with pytest.raises(InvalidStatus, match="403"):
            connect(f"ws://127.0.0.1:{server.port}{prefix}/_stcore/stream", proxy=None, open_timeout=None)


def test_a_tab_is_told_to_send_no_usage_statistics(server):
    address = f"ws://127.0.0.1:{server.port}/{server.token}/_stcore/stream"
    with connect(address, proxy=None, open_timeout=None, ping_interval=None) as stream:
        stream.send(BackMsg(rerun_script={}).SerializeToString())
        first = next(each for each in map(ForwardMsg.FromString, stream) if each.HasField("new_session"))
    assert first.new_session.HasField("config") and not first.new_session.config.gather_usage_stats


def test_it_listens_on_loopback_and_hides_its_token_from_ps(server):
    process = psutil.Process(server.process.pid)
    listening = [tuple(each.laddr) for each in process.net_connections() if each.status == "LISTEN"]
    assert listening == [("127.0.0.1", server.port)]
    assert len(server.token) == 32 and server.token not in str([process.cmdline(), process.environ()])


def test_a_missing_extra_is_named(new_folder):
    folder = new_folder()
    without = "import sys; sys.modules['streamlit'] = None; from deckwright.cli import main; main()"
    done = folder.call("python", "-c", without, "serve")
    assert (done.returncode, done.stdout) == (2, "") and "pip install '.[web]'" in done.stderr


def test_a_taken_port_is_named(new_folder):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = new_folder().call("deckwright", "serve", "--port", str(port := taken.getsockname()[1]))
    assert (done.returncode, done.stdout) == (2, "") and f"Port {port} is taken" in done.stderr
