"""The ready printed sets, and for each language a page that lists them."""

from concurrent.futures import ProcessPoolExecutor
from html import escape
from itertools import groupby
from pathlib import Path

from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.narration.language import LANGUAGES, _, speaking
from labyrinthus_access.tactile.formats import make
from labyrinthus_access.tactile.order import FORMATS, GRADES, PAPER_NAMES
from labyrinthus_access.web.downloads import zipped
from labyrinthus_access.web.site.ready_sets import ReadySet, ready_sets

PAGE = """<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,">
<title>{title}: Labyrinthus Access</title>
<style>
body {{ font: 1.25rem/1.5 system-ui, sans-serif; max-width: 44rem; margin: auto; padding: 1rem; }}
a {{ display: inline-block; padding: 0.4rem 0; }}
nav a {{ margin-right: 1rem; }}
</style>
<nav>{links}</nav>
<main>
<h1>{title}</h1>
<p>{about}</p>
{lists}
</main>
</html>
"""


def write_printed_sets(site: Path) -> None:
    with ProcessPoolExecutor() as pool:
        jobs = []
        for language in LANGUAGES:
            (site / "print" / language).mkdir(parents=True)
            with speaking(language):
                jobs += [pool.submit(_write_set, site, language, one) for one in ready_sets()]
                (site / "print" / _page_name(language)).write_text(_page(language), "utf-8")
        for job in jobs:
            job.result()


def _write_set(site: Path, language: str, ready: ReadySet) -> None:
    with speaking(language):
        game = GAMES[ready.game]
        printed = game.set_up({}, game.seats[0]).print_set()
        content, summary, steps = make(printed, ready.order, lambda _done, _count: None)
        (site / ready.path).write_bytes(zipped(content) if isinstance(content, dict) else content)
        # The mark tells a browser the encoding, which a file host doesn't.
        (site / ready.steps_path).write_text("\n".join((summary, *steps, "")), "utf-8-sig")


def _page_name(language: str) -> str:
    return "index.html" if language == "en" else f"{language}.html"


def _page(language: str) -> str:
    links = [f'<a href="../?lang={language}">{escape(_("Play the games"))}</a>']
    links += [
        f'<a href="{_page_name(code)}" lang="{code}">{name}</a>'
        for code, name in LANGUAGES.items()
        if code != language
    ]
    about = _(
        "Each set has the board, the pieces, the rules and the steps for making it. For other "
        "boards, papers or single parts, print from the installed game."
    )
    lists = []
    for game, of_game in groupby(ready_sets(), lambda one: one.game):
        lists.append(f"<h2>{escape(_(GAMES[game].title))}</h2>")
        for form, alike in groupby(of_game, lambda one: one.order.format):
            lists.append(f"<h3>{escape(_('For'))} {escape(_(FORMATS[form]))}</h3>")
            lists.append(f"<ul>{''.join(map(_item, alike))}</ul>")
    words = {"title": escape(_("Printed sets")), "about": escape(about)}
    return PAGE.format(language=language, links=" ".join(links), lists="\n".join(lists), **words)


def _item(ready: ReadySet) -> str:
    """A screen reader's list of links has no headings, so each link says all that it is."""
    order = ready.order
    facts = [_(GAMES[ready.game].title), _(FORMATS[order.format])]
    if order.paper:
        facts.append(_(PAPER_NAMES[order.paper]))
    if order.contracted:
        facts.append(_(GRADES["contracted"]))
    return f'<li><a href="../{ready.path}" download>{escape(", ".join(facts))}</a></li>'
