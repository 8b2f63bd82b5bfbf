"""networkx's A* on a graph whose edges are worked out as the search reaches them."""

from collections.abc import Callable, Hashable, Mapping
from typing import Generic, TypeVar, cast

_Node = TypeVar("_Node", bound=Hashable)
_START, _END = object(), object()


class _Successors(dict[object, object], Generic[_Node]):
    def __init__(self, edges: Callable[[_Node], object]) -> None:
        self._edges = edges

    def __missing__(self, node: _Node) -> object:
        return self._edges(node)


def cheapest_path(
    start: _Node,
    is_end: Callable[[_Node], bool],
    onward: Callable[[_Node], Mapping[_Node, int]],
    least_left: Callable[[_Node], int],
) -> list[_Node] | None:
    """``onward`` gives each neighbour and its weight; ``least_left`` must never overestimate."""
    # A tenth of a second that only a route should pay.
    import networkx as nx

    def edges(node: _Node) -> object:
        if node is _START:
            return {start: 0}
        return {_END: 0} if is_end(node) else onward(node)

    successors = _Successors(edges)
    # networkx lets a subclass choose the mapping that holds its adjacency. A* never looks back,
    # so it does no harm that the predecessors are given the same one.
    factory = {"adjlist_outer_dict_factory": staticmethod(lambda: successors)}
    graph = type("LazyGraph", (nx.DiGraph,), factory)()
    graph.add_nodes_from((_START, _END))
    # Only the two ends are ever stored: dropping their empty rows sends them to ``edges`` too.
    successors.clear()
    try:
        path = nx.astar_path(
            graph,
            _START,
            _END,
            lambda node, _: 0 if node is _END else least_left(cast(_Node, node)),
            lambda _from, _to, weight: cast(int, weight),
        )
    except nx.NetworkXNoPath:
        return None
    return cast(list[_Node], path[1:-1])
