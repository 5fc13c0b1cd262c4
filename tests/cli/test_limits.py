"""Input past each limit is refused within 2 GiB of address space, and input just under it works."""
import ctypes
import json
import os
import resource
import signal
from pathlib import Path

from harness import contains, equal, leafmost, main, write

MIB = 1024 * 1024
MILLION = 1_000_000
PR_CAPBSET_DROP = 24
CAP_DAC_OVERRIDE = 1
# The sanitizers reserve terabytes of address space, so there is no cap under them.
CAPPED = not os.environ.get("LEAFMOST_SANITIZED")
RUNS = [("run", "--format", name) for name in ("text", "jsonl", "tap", "none")]
EXPORTS = [("export", "--format", name) for name in ("svg", "dot", "trace")]


def quietly(*arguments, status):
    with open(os.devnull, "w") as nowhere:
        return leafmost(*arguments, status=status, stdout=nowhere).stderr


def assert_refused(file, words, is_huge=False):
    """Every subcommand has the same loader, so one of them is enough to try a huge file on."""
    contains(quietly("inspect", file, status=2), "error: ", words)
    if is_huge:
        return
    write("tick.scenario", "tick")
    for subcommand in ("run", "export", "check", "convert"):
        contains(quietly(subcommand, file, status=2), "error: ", words)
    contains(quietly("diff", write("fine.xml", "<layout/>"), file, "tick.scenario", status=2), words)


def assert_runaway(content, command, *words, formats=RUNS + EXPORTS):
    write("loop.xml", f"<layout>{content}</layout>")
    write("loop.scenario", command)
    for arguments in [*formats, ("diff", "loop.xml")]:
        messages = quietly(*arguments, "loop.xml", "loop.scenario", status=1)
        contains(messages, "loop.scenario:1:1: error: ", *words)
    write("start.xml", f"<layout start='{command}'>{content}</layout>")
    contains(quietly("inspect", "start.xml", status=1), *words)
    findings = json.loads(leafmost("check", "start.xml", "--format", "json", status=1).stdout)["findings"]
    contains([finding["code"] for finding in findings], "event-loop")


def run_cleanly(file, scenario):
    equal(leafmost("run", file, "-", "--format", "none", stdin=scenario).stderr, "")


def nested(tag, levels):
    last = f"<{tag} {'id' if tag.islower() else 'name'}='Last'/>"
    return f"<{tag}>" * (levels - 1) + last + f"</{tag}>" * (levels - 1)


def test_size():
    def padded(size):
        comments = f"<!--{' ' * 1017}-->" * (size // 1024 - 1)
        return "<layout><label id='Last'/>" + comments + "</layout>".rjust(998)

    equal(len(padded(64 * MIB)), 64 * MIB)
    run_cleanly(write("big.xml", padded(64 * MIB)), "expect visibility Last = visible")
    assert_refused(write("big.xml", padded(64 * MIB) + "\n"), "limit of 64 MiB", is_huge=True)
    contains(quietly("run", write("fine.xml", "<layout/>"), "big.xml", status=2), "limit of 64 MiB")
    contains(quietly("inspect", "/dev/zero", status=2), "limit of 64 MiB")


def test_depth():
    for name, root, tag in (("deep.xml", "layout", "widget"), ("deep.uxml", "UXML", "Box")):
        run_cleanly(write(name, f"<{root}>{nested(tag, 256)}</{root}>"), "expect visibility Last = visible")
        for levels in (257, 100_000):
            assert_refused(write(name, f"<{root}>{nested(tag, levels)}</{root}>"), "limit of 256 levels")


def test_depth_of_a_dump():
    node = "N: IsActivated? [true]. LayerId=[1]. [0] Normal Bindings.\n"
    lines = ("    " * level + node for level in range(300))
    assert_refused(write("dump.txt", "".join(lines)), "limit of 256 levels")


def test_element_count():
    def layout(count):
        return "<layout>" + "<label/>\n" * count + "</layout>"

    run_cleanly(write("many.xml", layout(MILLION)), "expect visibility label@1000000 = visible")
    assert_refused(write("many.xml", layout(MILLION + 1)), "limit of 1000000", is_huge=True)


def test_template_expansion():
    write("0.uxml", "<UXML><Label/></UXML>")
    for level in range(1, 40):
        write(f"{level}.uxml", f"<UXML><Template name='T' src='{level - 1}.uxml'/>"
              "<Instance template='T'/><Instance template='T'/></UXML>")
    run_cleanly("12.uxml", "expect visibility label@4096 = visible")
    assert_refused("39.uxml", "1000000")
    write("0.uxml", "<UXML><Template name='T' src='3.uxml'/><Instance template='T'/></UXML>")
    assert_refused("3.uxml", "3.uxml → 2.uxml → 1.uxml → 0.uxml → 3.uxml")


def test_entities_are_not_expanded():
    entities = "".join(f"<!ENTITY e{n} '{f'&e{n - 1};' * 10}'>" for n in range(1, 12))
    write("laughs.xml", f"<!DOCTYPE layout [<!ENTITY e0 'ha'>{entities}]>"
          "<layout><label text='&e11;'/></layout>")
    assert_refused("laughs.xml", "entit")


def test_endless_immediate_sends():
    assert_runaway("<widget id='A'><on id='again' event='Change' do='send Change A immediate'/></widget>",
                   "send Change A", "1000 nested", "again → again")


def test_two_events_for_each_one():
    """Printing all of those steps is slow, and is done to show that it fits under the cap."""
    assert_runaway("<label id='A'><on id='twice' event='Change' do='send Change A; send Change A'/></label>",
                   "send Change A", "2000000 steps", "twice → twice",
                   formats=RUNS + EXPORTS if CAPPED else [("run", "--format", "tap")])


def test_screen_that_pushes_itself():
    write("loop.xml", "<layout><stack id='S' transition='0.01'/><screens><activatable id='Page' "
          f"on-activated='push S Page'>{'<button/>' * 20}</activatable></screens></layout>")
    done = leafmost("run", "loop.xml", "-", "--format", "none", stdin="push S Page", status=1)
    contains(done.stderr, "5000 frames", "Page")


def test_long_chain_of_immediate_sends():
    links = "".join(f"<widget id='w{n}'><on event='Wheel' do='send Wheel w{n + 1} immediate'/></widget>"
                    for n in range(990))
    last = "<toggle id='w990'><on event='Wheel' do='set w990 value true'/></toggle>"
    write("chain.xml", f"<layout>{links}{last}</layout>")
    run_cleanly("chain.xml", "send Wheel w0\nexpect value w990 = true")


def test_instance_past_the_limit():
    write("menu.xml", "<layout><screens><activatable id='Pause'><button/></activatable></screens></layout>")
    run_cleanly("menu.xml", "expect active Pause@1000 = false")
    done = leafmost("run", "menu.xml", "-", stdin="expect active Pause@999999 = false", status=2)
    contains(done.stderr, "<stdin>:1:15: error: ", "Pause@999999", "limit of 1000000")


def test_buttons_of_action_bars():
    """The screen, which is never pushed, takes most of the limit at little cost."""
    actions = "".join(f"<action name='A{n}' keys='A'/>" for n in range(200))
    bindings = "".join(f"<binding action='A{n}'/>" for n in range(200))
    write("bars.xml", f"<layout>{actions}<activatable id='Top' input-mode='menu'>{bindings}"
          f"{'<action-bar/>' * 200}</activatable>"
          f"<screens><activatable id='Page'>{'<label/>' * 990}</activatable></screens></layout>")
    done = leafmost("run", "bars.xml", "-", "--format", "none", status=1,
                    stdin="expect active Page@1000 = false\nactivate Top")
    contains(done.stderr, "<stdin>:2:1: error: ", "1000000")


def test_long_lists_fit_in_memory():
    """Where a journal entry is made for each item that moves up, these take many gigabytes."""
    bindings = "".join(f"<widget><binding action='A' consume='false' priority='{n}'/></widget>"
                       for n in range(40_000))
    write("holds.xml", "<layout><action name='A' keys='A' hold='0.05'/>"
          f"<activatable id='Top' auto-activate='true' input-mode='menu'>{bindings}</activatable></layout>")
    run_cleanly("holds.xml", "hold A 0.1\nexpect fired != none\nremove Top\nexpect roots = none")


def test_long_style_sheets_fit_in_memory():
    """Where a block is copied for each selector, or for each element, these take many gigabytes."""
    names = [f"c{n}" for n in range(12_000)]
    write("long.uss", ", ".join(f".{name}" for name in names) + "{" + "display: none;" * len(names) + "}"
          + "Label {" + "".join(f"--{name}: hidden;" for name in names) + "}"
          + "".join(f"#{name} {{ visibility: var(--{name}) }}" for name in names))
    labels = "".join(f"<Label name='{name}'/>" for name in names)
    box = f"<Box name='All' class='{' '.join(names)}'/>"
    write("long.uxml", f"<UXML><Style src='long.uss'/>{box}{labels}</UXML>")
    run_cleanly("long.uxml", "expect visibility All = collapsed\nexpect visibility c7 = hidden")


def assert_old_file_stays(reason, prepare):
    for arguments in [("convert", "--force"), *EXPORTS]:
        done = leafmost(*arguments, "menu.xml", "-o", "saved/out", status=2, prepare=prepare)
        contains(done.stderr, "saved/out: error: cannot write the file", reason)
        equal(Path("saved/out").read_text(), "old")
        equal(os.listdir("saved"), ["out"])


def test_full_disk():
    """A limit on the size of files fails a write half way, as a full disk does."""
    def limit_files():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    write("menu.xml", "<layout>" + "<activatable auto-activate='true'/>" * 200 + "</layout>")
    write("saved/out", "old")
    assert_old_file_stays("File too large", limit_files)
    with open("/dev/full", "w") as full:
        for arguments in [("convert",), ("inspect",), ("check",), *RUNS[:3], *EXPORTS]:
            contains(leafmost(*arguments, "menu.xml", stdout=full, status=2).stderr, "No space left")


def test_unwritable_file_and_folder():
    def heed_permissions():
        if os.geteuid() == 0:
            equal(ctypes.CDLL(None).prctl(PR_CAPBSET_DROP, ctypes.c_ulong(CAP_DAC_OVERRIDE)), 0)

    write("menu.xml", "<layout/>")
    file = write("saved/out", "old")
    for locked in (file, file.parent):
        locked.chmod(0o555)
        assert_old_file_stays("Permission denied", heed_permissions)
        locked.chmod(0o755)


if CAPPED:
    resource.setrlimit(resource.RLIMIT_AS, (2048 * MIB, 2048 * MIB))
main(globals())
