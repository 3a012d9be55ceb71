"""The steps that the sets of all games share. Their minutes are estimates."""

from collections.abc import Iterable

from labyrinthus_access.narration.language import _, either, plural
from labyrinthus_access.narration.pieces import shape_name

from .model import PrintSet, Step, Tiling
from .order import Order

HAND_ROOM = 30.0
"""What the steel under a board has beyond its squares."""


def paper_steps(printed: PrintSet, order: Order, tiling: Tiling, labels: int) -> list[Step]:
    steps = _fusing(order) if order.format == "swell" else []
    if order.format == "svg":
        layers = _(
            "Each file has named layers. A laser cuts the layer called cut. Before you emboss "
            "a sheet, hide the layers called print, border, cut and fold."
        )
        steps.append(Step(layers))
    if tiling.sheets > 1:
        steps.append(Step(_joining(printed), "board", 4 * (tiling.sheets - 1), [_("tape")]))
    steps += [_laying_on_steel(printed, tiling), *printed.assembly(order)]
    if labels:
        sticking = plural(
            "Emboss the label, or write it on a slate. Stick it in its dashed box, where grey "
            "dots show the same braille.",
            "Emboss the {count} labels, or write them on a slate. Stick each in its dashed box, "
            "where grey dots show the same braille.",
            labels,
        )
        needs = [_("self-adhesive braille label sheets"), _("an embosser or a slate")]
        steps.append(Step(sticking, "labels", 5 + labels / 3, needs))
    if order.format != "svg":
        steps.append(
            Step(_("These steps, as plain text, and the braille files are attached to the PDF."))
        )
    return [*steps, guide_step(order)]


def _fusing(order: Order) -> list[Step]:
    ink = _("Black rises, and the other print stays flat. Use a printer that your paper suits.")
    strips = _(
        "Cut off the test strips, and fuse one. Its braille dots must stand apart, and its words "
        "must stay flat. If not, use less heat or more speed, and try the next strip. Then fuse "
        "the other sheets, and cut off any parts that share a sheet with the board or the rules."
    )
    fusing = Step(ink, None, 10, [_("a fuser")])
    return [fusing] if order.is_one_part else [fusing, Step(strips, None, 5)]


def _joining(printed: PrintSet) -> str:
    if any(printed.overhang):
        return _(
            "Join the board's sheets in their order. Trim each later sheet at its top or left, "
            "along the edges of its fields and through the middle of the diamonds. Lay it on "
            "its neighbour so that the diamonds are whole again, and tape it."
        )
    return _(
        "Join the board's sheets in their order. Cut each later sheet through the middle "
        "of the diamonds at its top or left. Lay it on its neighbour so that the diamonds "
        "are whole again, and tape it."
    )


def _laying_on_steel(printed: PrintSet, tiling: Tiling) -> Step:
    width, height = (
        round((count * size + HAND_ROOM + 2 * printed.rim) / 10)
        for count, size in zip((printed.columns, printed.lines), tiling.square, strict=True)
    )
    sized = _(
        "a steel baking tray or a magnetic whiteboard of {width} by {height} centimetres or more",
        width=width,
        height=height,
    )
    text = _("Glue the board onto thin card, and tape it flat on the steel.")
    return Step(text, "board", 8, [_("scissors"), _("glue"), _("thin card"), _("tape"), sized])


def magnet_step(count: int) -> Step:
    text = _(
        "Glue a magnet under each piece, all the same way up. Pieces then hold on the steel, "
        "and on one another. Keep them from children who may swallow them."
    )
    magnets = plural(
        "{count} ferrite magnet of 10 millimetres",
        "{count} ferrite magnets of 10 millimetres",
        count,
    )
    return Step(text, "pieces", 1 + count / 2, [magnets])


def shapes_step(shapes: Iterable[int]) -> Step:
    names = either(map(shape_name, shapes))
    return Step(_("Each player takes one shape: {shapes}.", shapes=names), "pieces")


def paper_piece_steps(shapes: Iterable[int], count: int) -> list[Step]:
    cutting = _("Glue the pieces onto craft foam, and cut each one out along its own outline.")
    return [
        Step(cutting, "pieces", 2 + count, [_("scissors"), _("glue"), _("craft foam")]),
        magnet_step(count),
        shapes_step(shapes),
    ]


def paper_die_step() -> Step:
    text = _("Cut out the die, fold it on the dashed lines, and glue the tabs inside.")
    return Step(text, "pieces", 8)


def solid_piece_steps(shapes: Iterable[int]) -> list[Step]:
    text = _("Turn the pieces over. Their pegs go into the holes, or into another piece.")
    return [Step(text, "pieces"), shapes_step(shapes)]


def solid_die_step() -> Step:
    text = _("Glue the die's thin plate under its body, with the pips outward.")
    return Step(text, "pieces", 2, [_("glue")])


def solid_steps(printed: PrintSet, order: Order) -> list[Step]:
    trying = _(
        "Print fit-test.stl first. Its parts must go together with a light push, and stay. If "
        "they are tight or loose, change the XY size compensation of your slicer by 0.05 "
        "millimetres, and try again."
    )
    joining = _(
        "The board's files are named by row and column, from the top left. Press the sections "
        "together from above, and glue them onto stiff card."
    )
    return [
        Step(trying, None, 5),
        Step(joining, "board", 15, [_("glue"), _("stiff card")]),
        *printed.assembly(order),
        guide_step(order),
    ]


def embosser_setting(order: Order, cells: int, lines: int) -> str:
    size = _(
        "Emboss on one side, with {cells} cells a line and {lines} lines a page, and don't "
        "translate it again.",
        cells=cells,
        lines=lines,
    )
    return size if order.format == "pef" else f"{size} {_table()}"


def _table() -> str:
    return _(
        "Set the embosser's table to North American Braille ASCII, which is also called US "
        "computer braille, with six dots."
    )


def guide_step(order: Order) -> Step:
    if order.has("labels"):
        files = _("The files guide.brf and labels.brf are for a braille embosser.")
    else:
        files = _("The file guide.brf is for a braille embosser or display.")
    return Step(f"{files} {_table()}")


def embossed_piece_steps(count: int) -> list[Step]:
    text = _("Glue the pages of parts onto card, and cut from corner mark to corner mark.")
    needs = [_("scissors"), _("glue"), _("thin card")]
    return [Step(text, "pieces", 10 + count / 2, needs), magnet_step(count)]


def embossed_board_step() -> Step:
    text = _(
        "Where the map takes several pages, trim them and tape them edge to edge. Tape the map "
        "flat on the steel."
    )
    return Step(text, "board", 10, [_("scissors"), _("tape"), steel()])


def steel() -> str:
    return _("a steel baking tray or a magnetic whiteboard")


def number_cards_step() -> Step:
    return Step(_("Without a tactile die, draw the number cards from a bag."), "pieces")


def embossed_labels_step() -> Step:
    text = _(
        "The labels are for the craft set. Emboss them on label sheets, and stick each in its "
        "dashed box, where grey dots show the same braille."
    )
    return Step(text, "labels", 15, [_("scissors"), _("self-adhesive braille label sheets")])
