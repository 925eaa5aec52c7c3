"""How long pzc serve takes from the save of an edit to the last tile of the new picture."""

import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from serving import Server

VIEW, ZOOM, TILE = (1024, 800), 4, 256  # a laptop's window, at street zoom
BROWSER_CONNECTIONS = 5


def edits_of(house, x, y):
    """Ten kinds of edit on and round a house whose middle is at x, y."""
    fields = ['roof = "red"', 'wall = "brick"', "levels = 2", 'kind = "shop"', "move = { 2, 1 }", "skip = true",
              'plan = { rooms = { k = "kitchen", b = "bedroom" }, floors = { [[\n' + "kkkkbbbb\n" * 6 + "]] } }"]
    return [f'map:feature "{house}" {{ {field} }}' for field in fields] + [
        f'map:add {{ id = "barn", tags = {{ building = "barn" }}, box = {{ x0 = {x - 20}, y0 = {y + 12}, '
        f"x1 = {x - 12}, y1 = {y + 18} }} }}",
        f'map:add {{ id = "lane", tags = {{ highway = "service" }}, line = {{ {{ {x - 25}, {y + 20} }}, '
        f"{{ {x + 25}, {y + 20} }} }} }}",
        f'map:put {{ item = "bench", at = {{ {x}, {y + 12} }} }}',
    ]


def tiles_round(x, y):
    columns, rows = (range((at * 2 ** ZOOM - size // 2) // TILE, (at * 2 ** ZOOM + size // 2) // TILE + 1)
                     for at, size in zip((x, y), VIEW))
    return columns, rows


def seconds_for_edits(folder, rule_file, house, *options):
    """The rule file gets a line, so it must be a copy."""
    with ExitStack() as stack, ThreadPoolExecutor(BROWSER_CONNECTIONS) as pool:
        server = Server(stack.callback, folder, rule_file, *options)
        index = server.get("piece", edition=server.settle()["whole"]["number"], name="index")
        left, top, width, height = index[index.index(house) + 5:][:4]
        x, y = left + width // 2, top + height // 2
        columns, rows = tiles_round(x, y)
        side = TILE >> ZOOM
        server.ask("POST", "focus", x0=columns.start * side, y0=rows.start * side, x1=columns.stop * side,
                   y1=rows.stop * side)

        def picture():
            return list(pool.map(lambda at: server.ask("GET", "tile", view="above", storey=32, z=ZOOM, x=at[0], y=at[1]),
                                 [(column, row) for row in rows for column in columns]))

        seconds, before = [], picture()
        for edit in edits_of(house, x, y):
            start = time.perf_counter()
            change = server.save(f"local map = ...\n{edit}\n")
            state = server.await_state(lambda state: state["problem"] or state["draft"]["change"] == change)
            after = picture()
            seconds.append(time.perf_counter() - start)
            assert after != before and not state["problem"], f"{edit} does not show: {state['problem']}"
            server.settle(change)
            before = picture()
        return statistics.median(seconds), max(seconds)
